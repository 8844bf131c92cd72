#pragma once

#include "model/question/scenario.h"
#include "model/reading/date_reader.h"

namespace farlook::rules {

/// A question's date and time. Each test of it explains and cites itself.
class GameTime {
public:
    explicit GameTime(const Given& given, std::string_view key = "when");

    const Moment& moment() const { return typed_.moment; }

    bool full_moon(Dice& dice) const;
    bool new_moon(Dice& dice) const;
    bool friday_13th(Dice& dice) const;
    bool night(Dice& dice) const;
    bool midnight(Dice& dice) const;

private:
    void state_reading(Dice& dice, bool hour_matters) const;

    TypedMoment typed_;
    bool full_moon_;
    bool new_moon_;
    bool friday_13th_;
};

/// The assumption of every rule that looks at the moon.
Phrase moon_fixed_at_start();
/// The assumption of every rule that reads the hour over several turns.
Phrase clock_stands_still();

/// "The werewolf changes into a wolf.", from a species and the rest of the sentence.
std::string monster_message(const Species& monster, std::string_view rest);

} // namespace farlook::rules
