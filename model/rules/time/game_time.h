#pragma once

#include "model/mechanics/mauling/hour.h"
#include "model/question/scenario.h"
#include "model/reading/date_reader.h"
#include "model/reading/hero/hero.h"

namespace farlook::rules {

/// A question's date and time. Each test of it explains and cites itself.
class GameTime {
public:
    /// Unless `when` is given, the moon and the hour are those that her attributes screen told.
    explicit GameTime(const Given& given);
    /// By that key alone.
    GameTime(const Given& given, std::string_view key);

    const Moment& moment() const { return typed_.moment; }

    bool full_moon(Dice& dice) const;
    bool new_moon(Dice& dice) const;
    bool friday_13th(Dice& dice) const;
    bool night(Dice& dice) const;
    bool midnight(Dice& dice) const;

    /// All that a monster's attacks read of it, unexplained.
    Hour hour() const { return hour_; }
    /// Says what is taken for granted if no date was given.
    void state_default(Dice& dice) const;

private:
    void state_reading(Dice& dice, bool hour_matters) const;

    TypedMoment typed_;
    bool full_moon_;
    bool friday_13th_;
    Hour hour_;
    bool is_default_;
    bool is_told_ = false; ///< By her attributes screen.
};

/// What her attributes screen told. Without a hero, an ordinary noon.
Hour hour_told(const Hero* hero);

/// For a pasted hero whose screens say nothing of the moon or the hour.
std::vector<Supposition> ordinary_day_suppositions(const Answer& answer, const Given& given);
/// The assumption of every rule that looks at the moon.
Phrase moon_fixed_at_start();
/// The assumption of every rule that reads the hour over several turns.
Phrase clock_stands_still();

/// "The werewolf changes into a wolf.", from a species and the rest of the sentence.
std::string monster_message(const Species& monster, std::string_view rest);

} // namespace farlook::rules
