#include "model/mechanics/religion/wrath.h"

#include "model/character/gear.h"
#include "model/mechanics/harm/level_drain.h"

#include <algorithm>

namespace farlook {
namespace {

/// Lightning, and then a disintegration beam.
void smite(Dice& dice, const Character& her, Fate& fate) {
    dice.note({tr("Reflection or shock resistance stops the lightning; only disintegration resistance stops the beam"),
               "wrath/smite"});
    const bool fried = !her.has(Property::Reflection) && !her.has(Property::ShockResistance);
    const bool disintegrated = !her.has(Property::DisintegrationResistance);
    if (fried || disintegrated) {
        die(dice, her, fate);
    }
    // An amulet undoes only the first death.
    if (fried && disintegrated) {
        fate.end = Fate::End::Died;
    }
}

} // namespace

void Standing::change_luck(int by) {
    own_luck = std::clamp(own_luck + by, -most_own_luck, most_own_luck);
}

Wrath suffer_wrath(Dice& dice, const Character& her, const Standing& standing, bool her_own_god, Fate& fate) {
    const int luck = standing.own_luck + her.item_luck();
    const bool luck_counts_little = luck > 0 || (her_own_god && standing.record >= strident_record);
    const int grudge =
        (her_own_god ? 3 * standing.anger : standing.record / 2) - (luck_counts_little ? luck / 3 : luck);
    const long sides = std::clamp(grudge, 1, 15);
    // The greater the grudge, the further down this list the die reaches.
    const auto faces = [sides](long from, long below) { return std::max(std::min(below, sides) - from, 0L); };
    const long chained = her.is(Condition::Punished) ? 0 : faces(6, 7);
    const Wrath wrath = dice.pick<Wrath>({{faces(0, 2), Wrath::Displeasure, tr("displeasure")},
                                          {faces(2, 4), Wrath::LevelDrain, tr("a level and Wisdom are taken")},
                                          {faces(4, 7) - chained, Wrath::Curse, tr("a curse")},
                                          {chained, Wrath::BallAndChain, tr("the ball and chain")},
                                          {faces(7, 9), Wrath::Minion, tr("a minion")},
                                          {faces(9, 15), Wrath::Smiting, tr("lightning and disintegration")}},
                                         {tr("The god's wrath, on a die of %1 sides").arg(sides), "wrath/roll"});
    if (wrath == Wrath::Smiting) {
        smite(dice, her, fate);
    }
    return wrath == Wrath::LevelDrain && resists_level_drain(her) ? Wrath::LostWisdom : wrath;
}

} // namespace farlook
