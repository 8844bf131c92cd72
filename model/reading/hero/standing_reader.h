#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Reads what enlightenment tells of Luck, alignment record and her god, which is in words and not figures.
class StandingReader {
public:
    explicit StandingReader(Hero& hero) : hero_(hero) {}

    /// A sentence without its "You are" or the like, and without its full stop. False if it tells of something else.
    bool read(std::string_view statement);
    /// "Tyr is very angry with you"
    bool read_anger(std::string_view sentence);

private:
    bool read_luck(std::string_view words, std::optional<int> figure);
    void end_list();

    Hero& hero_;
    /// The list has begun, and has not mentioned Luck. It starts with her alignment and ends with her god.
    bool luck_unmentioned_ = false;
    bool anger_mentioned_ = false;
};

} // namespace farlook
