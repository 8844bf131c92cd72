#pragma once

#include "model/mechanics/potions/alchemy.h"

namespace farlook {

/// She dips a stack of potions, a unicorn horn or an amethyst into one potion. For the last two, the product is what
/// becomes of that potion.
Mixture dip_into_potion(Dice& dice, const Character& her, const Item& dipped, const Item& potion);

} // namespace farlook
