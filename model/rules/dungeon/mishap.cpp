#include "model/rules/dungeon/mishap.h"

#include "model/mechanics/harm/health.h"

namespace farlook::rules {

bool suffer(Dice& dice, const Character& her, const Mishap& mishap, Tries tries, const Why& why, Outcome& outcome) {
    const auto [least_lost, most_lost] = mishap.strength_lost;
    const bool frail = most_lost > 0 && is_frail(her, most_lost);
    if (tries != 1 && !frail && mishap.sides < her.hit_points()) {
        her.note_harm(mishap.physical ? after_half_physical(her, mishap.sides) : mishap.sides);
        return false;
    }
    Health health(her);
    if (frail) {
        lose_strength(dice, her, health, dice.uniform(least_lost, most_lost, {tr("Strength lost"), why.source}));
    }
    const int rolled = dice.uniform(1, mishap.sides, why);
    const int damage = mishap.physical ? after_half_physical(her, rolled) : rolled;
    hurt(dice, her, health.fate, damage);
    if (tries == 1) {
        outcome.set("damage", damage);
    }
    outcome.record(health.fate);
    return health.fate.over();
}

void refuse_if_levitating(const Character& her, const Phrase& feature) {
    if (her.has(Property::Levitation)) {
        Given::cannot(tr("you are floating high above %1").arg(feature));
    }
}

} // namespace farlook::rules
