#include "model/mechanics/duel/retaliation.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> one_answer_to_two_weapons{"melee/one-roll-lands-both-weapons"};
} // namespace setting

namespace {

/// The damage of such a blow, given that it touches. Empty if it cannot.
Distribution<int> damage_if_touching(Dice& dice, const Melee& melee, int number, bool one_of_two) {
    Distribution<int> damage = dice.explore([&] { return melee.swing(dice, number, one_of_two).damage; });
    const Fraction touching = 1 - damage[0];
    damage.erase(0);
    for (auto& entry : damage) {
        entry.second /= touching;
    }
    return damage;
}

} // namespace

bool touches(const Blow& blow) {
    return blow.slays || blow.damage > 0;
}

int after_blow(int hit_points, const Blow& blow) {
    return blow.slays ? 0 : std::max(hit_points - blow.damage, 0);
}

Retaliation retaliation_of(const Melee& melee, const Assailant& it) {
    Budget budget;
    Dice dice(budget);
    const auto can = [&](const std::function<bool()>& happens) { return dice.explore(happens).contains(true); };
    Retaliation made;
    made.splashes = can([&] { return roll_splash_damage(dice, it.her, it.species(), it.level, true) > 0; }) &&
                    can([&] { return touches(melee.whole_attack(dice)); });
    made.hurts = made.splashes ||
                 (!it.cancelled() && can([&] { return roll_aura_damage(dice, it.her, it.species(), it.level) > 0; }));
    made.twice = made.hurts && !it.her.game()[setting::one_answer_to_two_weapons] &&
                 can([&] { return melee.strikes_twice(dice); });
    if (made.twice) {
        const Distribution<int> first = damage_if_touching(dice, melee, 0, true);
        made.blows_differ =
            first.empty() || first != damage_if_touching(dice, melee, 1, true) ||
            (can([&] { return !melee.strikes_twice(dice); }) && first != damage_if_touching(dice, melee, 0, false));
    }
    return made;
}

} // namespace farlook
