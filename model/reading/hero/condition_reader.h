#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Reads what the attributes screen and enlightenment say ails her.
class ConditionReader {
public:
    explicit ConditionReader(Hero& hero) : hero_(hero) {}

    /// `statement` is without its "You are". False if it tells of no condition.
    bool read(std::string_view statement);
    /// A status line overrules what it can show. This puts back the rest.
    void finish();

private:
    void add(std::string_view condition);

    Hero& hero_;
    std::vector<std::string_view> unshown_;
};

} // namespace farlook
