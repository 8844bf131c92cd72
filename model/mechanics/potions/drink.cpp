#include "model/mechanics/potions/drink.h"

#include <algorithm>

#include "model/mechanics/potions/level_gain.h"

namespace farlook {

void Drink::last(PotionEffect condition, int least, int choices) {
    result.add(condition);
    result.turns += dice.uniform(least, least + choices - 1, why(tr("Turns that it lasts")));
}

void Drink::bestow(Property intrinsic) {
    if (!her.has_intrinsic(intrinsic)) {
        result.intrinsic = intrinsic;
    }
}

void Drink::gain_levels(int count) {
    const int points = gain_level_energy(dice, her, result.health, count);
    result.energy += points;
    result.maximum_energy += points;
    gain_level_hit_points(dice, her, result.health, count);
    result.levels_gained = std::min(count, highest_experience_level - her.level());
}

} // namespace farlook
