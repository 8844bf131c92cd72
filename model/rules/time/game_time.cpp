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

Hour hour_told(const Hero* hero) {
    return hero == nullptr ? Hour()
                           : Hour{.night = !hero->hour.empty(),
                                  .midnight = hero->hour == "midnight",
                                  .new_moon = hero->moon == "new"};
}

GameTime::GameTime(const Given& given, std::string_view key)
    : typed_(given_moment(given, key)),
      full_moon_(is_full_moon(moment().date)),
      friday_13th_(is_friday_13th(moment().date)),
      hour_{.night = is_night(moment()), .midnight = is_midnight(moment()), .new_moon = is_new_moon(moment().date)},
      is_default_(!given.typed(key)) {}

GameTime::GameTime(const Given& given) : GameTime(given, "when") {
    const Hero* hero = given.question().hero.get();
    if (is_default_ && hero != nullptr && !(hero->moon.empty() && hero->hour.empty())) {
        is_told_ = true;
        full_moon_ = hero->moon == "full";
        hour_ = hour_told(hero);
    }
    if (is_default_ && hero != nullptr && hero->friday_13th) {
        is_told_ = true;
        friday_13th_ = *hero->friday_13th;
    }
}

void GameTime::state_default(Dice& dice) const {
    if (is_default_) {
        dice.assume(is_told_ ? tr("The moon and the hour are still as your attributes screen told them.")
                             : tr("It is neither night nor new moon, since no date was given."));
    }
}

void GameTime::state_reading(Dice& dice, bool hour_matters) const {
    if (is_told_) {
        state_default(dice);
    } else if (typed_.form == TypedMoment::Form::Now) {
        dice.assume(tr("The machine that runs the game shows the same time as this one: %1.").arg(moment().text()));
    } else if (typed_.form == TypedMoment::Form::DateOnly && hour_matters) {
        dice.assume(tr("It is noon, since no time of day was given."));
    }
}

bool GameTime::full_moon(Dice& dice) const {
    state_reading(dice, false);
    const Phrase label = full_moon_ ? tr("The game's moon is full on %1") : tr("The game's moon is not full on %1");
    dice.note({is_told_ ? Phrase() : label.arg(date_phrase(moment().date)), "clock/moon"});
    return full_moon_;
}

bool GameTime::new_moon(Dice& dice) const {
    state_reading(dice, false);
    const Phrase label = hour_.new_moon ? tr("The game's moon is new on %1") : tr("The game's moon is not new on %1");
    dice.note({is_told_ ? Phrase() : label.arg(date_phrase(moment().date)), "clock/moon"});
    return hour_.new_moon;
}

bool GameTime::friday_13th(Dice& dice) const {
    state_reading(dice, false);
    dice.note({friday_13th_ && !is_told_ ? tr("%1 is a Friday the 13th").arg(date_phrase(moment().date)) : Phrase(),
               "clock/friday-13th"});
    return friday_13th_;
}

bool GameTime::night(Dice& dice) const {
    state_reading(dice, true);
    const Phrase label = hour_.night ? tr("%1 counts as night") : tr("%1 counts as day");
    dice.note({is_told_ ? Phrase() : label.arg(moment().time_text()), "clock/night"});
    return hour_.night;
}

bool GameTime::midnight(Dice& dice) const {
    state_reading(dice, true);
    const Phrase label = hour_.midnight ? tr("%1 is in the midnight hour") : tr("%1 is not in the midnight hour");
    dice.note({is_told_ ? Phrase() : label.arg(moment().time_text()), "clock/midnight"});
    return hour_.midnight;
}

std::vector<Supposition> ordinary_day_suppositions(const Answer& /*answer*/, const Given& given) {
    const Hero& hero = *given.question().hero;
    if (given.typed("when") || !hero.moon.empty() || !hero.hour.empty() || hero.friday_13th) {
        return {};
    }
    return {{"when", tr("it is daytime, and the moon is neither new nor full")}};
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
