#include "model/character/gear.h"
#include "model/mechanics/holidays.h"
#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"

#include <algorithm>
#include <optional>

namespace farlook::setting {
constexpr Setting<bool> some_heroes_start_unlucky{"start-game/some-heroes-start-unlucky"};
constexpr Setting<bool> has_timezone_option{"start-game/has-timezone-option"};
constexpr Setting<bool> quest_boon_adds_luck{"start-game/quest-boon-adds-luck"};
constexpr Setting<bool> kills_can_fix_the_moon{"start-game/kills-can-fix-the-moon"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

int change_base_luck(Dice& dice, int luck, int change, const Why& why) {
    dice.note(why);
    const int changed = std::clamp(luck + change, -most_own_luck, most_own_luck);
    if (changed == luck) {
        dice.note({tr("Base Luck cannot pass %1").arg(luck), "start-game/luck-limit"});
    }
    return changed;
}

class StartGame {
public:
    StartGame(const Game& game, const Given& given)
        : game_(&game),
          time_(given, "when"),
          holidays_(Holidays(game).at(time_.moment())),
          luck_(given.has("saved-when") || given.typed("base-luck") ? given.her().own_luck() : 0) {
        if (given.has("saved-when")) {
            last_sitting_.emplace(given, "saved-when");
        } else if (luck_ != 0) {
            Given::refuse("base-luck",
                          tr("a new game has no Luck to bring along; add saved-when, or leave base-luck at 0"));
        }
    }

    Outcome operator()(Dice& dice) const {
        const bool live = last_sitting_ && calendar_is_live(*game_);
        int luck = 0;
        if (last_sitting_) {
            state_history(dice);
            luck = live ? luck_ : luck_in_save(dice);
        } else if ((*game_)[setting::some_heroes_start_unlucky]) {
            dice.assume(tr("Your race and role start with Luck 0; in this game some, such as vampires, start lower."));
        }
        if ((*game_)[setting::has_timezone_option]) {
            dice.assume(tr("The time is in the zone that the game's timezone option sets."));
        }
        // A live calendar keeps its Luck in the save, and makes up only for what has changed since.
        const bool had_full_moon = live && last_sitting_->full_moon(dice);
        const bool had_friday = live && last_sitting_->friday_13th(dice);
        Outcome outcome;
        if (time_.full_moon(dice)) {
            dice.say("You are lucky!  Full moon tonight.", "full-moon");
            outcome.happen("full-moon");
            if (!had_full_moon) {
                luck = change_base_luck(dice, luck, 1, {tr("The full moon adds 1 to Luck"), "start-game/full-moon"});
            }
        } else if (time_.new_moon(dice)) {
            dice.say("Be careful!  New moon tonight.", "new-moon");
            outcome.happen("new-moon");
        }
        if (had_full_moon && !is_full_moon(time_.moment().date)) {
            luck = change_base_luck(dice, luck, -1, {tr("The full moon's Luck ends with it"), "start-game/moon-ends"});
        }
        if (time_.friday_13th(dice)) {
            dice.say("Watch out!  Bad things can happen on Friday the 13th.", "friday-13th");
            outcome.happen("friday-13th");
            if (!had_friday) {
                luck = change_base_luck(dice, luck, -1,
                                        {tr("Friday the 13th takes 1 from Luck"), "start-game/friday-13th"});
            }
        } else if (had_friday) {
            luck = change_base_luck(dice, luck, 1,
                                    {tr("Luck comes back when Friday the 13th ends"), "start-game/friday-ends"});
        }
        for (const Holiday& holiday : holidays_) {
            dice.note({tr("The game keeps a holiday: %1").arg(holiday.name), holiday.citation});
            if (!holiday.greeting.empty()) {
                dice.say(holiday.greeting, "holiday");
            }
        }
        outcome.happen("holiday", !holidays_.empty());
        outcome.happen("night", time_.night(dice)).happen("midnight", time_.midnight(dice));
        return outcome.set("base-luck", luck).set("moon-phase", moon_phase(time_.moment().date));
    }

private:
    void state_history(Dice& dice) const {
        if (calendar_is_live(*game_)) {
            dice.assume(tr("The last sitting ended on the day that it began."));
        }
        if ((*game_)[setting::quest_boon_adds_luck]) {
            dice.assume(tr("Your quest leader has not granted the boon that adds 1 to Luck at each restore."));
        }
        if ((*game_)[setting::kills_can_fix_the_moon]) {
            dice.assume(tr("No monster whose death stops the moon has died."));
        }
    }

    int luck_in_save(Dice& dice) const {
        int luck = luck_;
        if (last_sitting_->full_moon(dice)) {
            luck = change_base_luck(dice, luck, -1, {tr("Saving takes back the full moon's Luck"), "start-game/save"});
        }
        if (last_sitting_->friday_13th(dice)) {
            luck =
                change_base_luck(dice, luck, 1, {tr("Saving gives back what Friday the 13th took"), "start-game/save"});
        }
        return luck;
    }

    const Game* game_;
    GameTime time_;
    std::vector<Holiday> holidays_;
    std::optional<GameTime> last_sitting_;
    int luck_;
};

/// The question is about another sitting than the one that her screens tell of.
std::vector<Supposition> date_suppositions(const Answer& /*answer*/, const Given& given) {
    if (given.typed("when")) {
        return {};
    }
    return {{"when", tr("you start at noon on an ordinary day")}};
}

} // namespace

Scenario start_game() {
    Parameter saved_when{.key = "saved-when",
                         .title = tr("Last sitting began"),
                         .type = Parameter::Type::Moment,
                         .help = tr("For a restored game: when the sitting that ended in the save had begun")};
    return {
        .name = "start-game",
        .activity = Activity::Time,
        .question = tr("What does the calendar do to a game started or restored at this time?"),
        .keywords = {"full moon", "new moon", "moon phase", "Friday the 13th", "restore a saved game", "lucky today",
                     "holiday"},
        .parameters = {parameter::when(), std::move(saved_when).folded(),
                       parameter::hero("base-luck")
                           .explained(tr("For a restored game: Luck just before saving, without a luckstone's bonus"))
                           .folded()},
        .events = {{"full-moon", tr("the moon is full"), Severity::Good},
                   {"new-moon", tr("the moon is new"), Severity::Bad},
                   {"friday-13th", tr("it is Friday the 13th"), Severity::Bad},
                   {"night", tr("it is night")},
                   {"midnight", tr("it is the midnight hour")},
                   {.key = "holiday", .title = tr("it is a holiday"), .only_in_variants = true}},
        .otherwise = tr("it is an ordinary day"),
        .values = {{"base-luck", tr("base Luck"), Quantity::Worse::Lower}, {"moon-phase", tr("moon phase")}},
        .assumptions = {tr("Luck from your starting gear is left out.")},
        .supposes = date_suppositions,
        .rule = make_rule<StartGame>};
}

} // namespace farlook::rules
