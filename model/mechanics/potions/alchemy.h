#pragma once

#include "model/mechanics/potions/draught.h"

namespace farlook {

/// What has come of dipping a stack of potions into a potion.
struct Mixture {
    Mixture(const Character& her, const Item& dipped) : drinker(her), product(dipped) {}

    Draught drinker;
    Item product; ///< With as many as came out like this. Any others that are not lost are as they were.
    int lost = 0;
    bool exploded = false;
    bool evaporated = false;
};

/// What the two make together, or null. `dipped` may be a unicorn horn or an amethyst.
const ItemKind* recipe_for(Dice& dice, const Game& game, const ItemKind& dipped, const ItemKind& potion);

/// Alchemy: the kinds differ, neither is polymorph, and `potion` is not water.
Mixture mix(Dice& dice, const Character& her, const Item& dipped, const ItemKind& potion);

} // namespace farlook
