#include "model/rules/time/game_time.h"

#include "model/game/date_phrase.h"
#include "model/reading/date_reader.h"
#include "model/text/errors.h"

namespace farlook::rules {
namespace {

TypedMoment given_moment(const Given& given, std::string_view key) {
    try {
        return parse_moment(given.text(key));
    } catch (const BadInput& error) {
        Given::refuse(key, error.phrase());
    }
}

} // namespace

GameTime::GameTime(const Given& given, std::string_view key)
    : typed_(given_moment(given, key)),
      full_moon_(is_full_moon(moment().date)),
      new_moon_(is_new_moon(moment().date)),
      friday_13th_(is_friday_13th(moment().date)) {}

void GameTime::state_reading(Dice& dice, bool hour_matters) const {
    if (typed_.form == TypedMoment::Form::Now) {
        dice.assume(tr("The machine that runs the game shows the same time as this one: %1.").arg(moment().text()));
    } else if (typed_.form == TypedMoment::Form::DateOnly && hour_matters) {
        dice.assume(tr("It is noon, since no time of day was given."));
    }
}

bool GameTime::full_moon(Dice& dice) const {
    state_reading(dice, false);
    const Phrase label = full_moon_ ? tr("The game's moon is full on %1") : tr("The game's moon is not full on %1");
    dice.note({label.arg(date_phrase(moment().date)), "clock/moon"});
    return full_moon_;
}

bool GameTime::new_moon(Dice& dice) const {
    state_reading(dice, false);
    const Phrase label = new_moon_ ? tr("The game's moon is new on %1") : tr("The game's moon is not new on %1");
    dice.note({label.arg(date_phrase(moment().date)), "clock/moon"});
    return new_moon_;
}

bool GameTime::friday_13th(Dice& dice) const {
    state_reading(dice, false);
    dice.note(
        {friday_13th_ ? tr("%1 is a Friday the 13th").arg(date_phrase(moment().date)) : Phrase(), "clock/friday-13th"});
    return friday_13th_;
}

bool GameTime::night(Dice& dice) const {
    state_reading(dice, true);
    const Phrase label = is_night(moment()) ? tr("%1 counts as night") : tr("%1 counts as day");
    dice.note({label.arg(moment().time_text()), "clock/night"});
    return is_night(moment());
}

bool GameTime::midnight(Dice& dice) const {
    state_reading(dice, true);
    const Phrase label =
        is_midnight(moment()) ? tr("%1 is in the midnight hour") : tr("%1 is not in the midnight hour");
    dice.note({label.arg(moment().time_text()), "clock/midnight"});
    return is_midnight(moment());
}

Phrase moon_fixed_at_start() {
    return tr("The game was started or restored on that date, since it looks at the calendar only then.");
}

Phrase clock_stands_still() {
    return tr("The clock stands still meanwhile.");
}

std::string monster_message(const Species& monster, std::string_view rest) {
    return "The " + monster.name + std::string(rest);
}

} // namespace farlook::rules
