#include "model/rules/dungeon/fountain.h"

#include "model/mechanics/difficulty.h"
#include "model/rules/dungeon/effect_table.h"

namespace farlook::rules {

std::vector<Event> with_fountain_events(std::vector<Event> events) {
    events.insert(events.begin(), {{"water-demon", tr("a water demon appears"), Severity::Bad},
                                   {"water-moccasins", tr("water moccasins appear"), Severity::Bad},
                                   {"water-nymph", tr("a water nymph appears"), Severity::Bad}});
    events.insert(events.end(), {{"gem", tr("you find a gem"), Severity::Good},
                                 {"gushed", tr("the fountain overflows")},
                                 {"dried-up", tr("the fountain is gone")}});
    return events;
}

std::vector<Phrase> fountain_assumptions() {
    return {tr("The fountain is not in a town, and has not yet given a gem or coins."),
            tr("No species is genocided or extinct, and monsters that appear get no move.")};
}

void roll_demon_wish(Dice& dice, const Character& her, Outcome& outcome) {
    const int depth = supposed_difficulty(dice, her);
    if (dice.chance(20 - depth, 100, {tr("The demon is grateful: 20 less the depth, in 100"), "fountain/wish"})) {
        announce(dice, outcome, "wish", "Grateful for his release, he grants you a wish!");
    }
}

bool fountain_dries_up(Dice& dice) {
    const bool dries = dice.one_in(3, {tr("The fountain dries up"), "fountain/dry-up"});
    if (dries) {
        dice.say("The fountain dries up!", "dried-up");
    }
    return dries;
}

} // namespace farlook::rules
