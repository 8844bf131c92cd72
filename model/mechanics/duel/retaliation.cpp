#include "model/mechanics/duel/retaliation.h"

#include "model/mechanics/mauling/round.h"
#include "model/mechanics/striking/melee.h"

namespace farlook {
int damage_of(const Blow& blow) {
    return blow.slays ? boundless_hit_points : blow.damage;
}

Blows roll_blows(Dice& dice, const Melee& melee) {
    if (melee.her().game()[setting::one_roll_for_two]) {
        return {damage_of(melee.whole_attack(dice)), 0};
    }
    const bool twice = melee.strikes_twice(dice);
    const auto swing = [&](int number) {
        return dice.merge({tr("The blow"), "blow/damage"}, [&] { return damage_of(melee.swing(dice, number, twice)); });
    };
    return {swing(0), twice ? swing(1) : 0};
}

int roll_answer(Dice& dice, const Assailant& it) {
    const int splash = roll_splash_damage(dice, it.her, it.species(), it.level, true);
    return splash + (it.cancelled() ? 0 : roll_aura_damage(dice, it.her, it.species(), it.level));
}

Retaliation retaliation_of(const Assailant& it) {
    Budget budget;
    Dice dice(budget);
    const auto can = [&](const std::function<bool()>& happens) { return dice.explore(happens).contains(true); };
    return {.hurts = can([&] { return roll_answer(dice, it) > 0; }),
            .splashes = can([&] { return roll_splash_damage(dice, it.her, it.species(), it.level, true) > 0; })};
}

} // namespace farlook
