#pragma once

#include "model/mechanics/potions/draught.h"

namespace farlook {

/// What the vapor of a potion that breaks or boils beside her does. It never kills.
void breathe_vapor(Dice& dice, const Character& her, const Item& potion, Draught& result);

} // namespace farlook
