#pragma once

#include "model/mechanics/potions/draught.h"

namespace farlook {

/// The hit points that it takes, though never her last one: 0 but for a potion of sickness.
int harm_of_vapor(const Character& her, const Item& potion);

/// The hit points that it gives back, up to her maximum: 0 but for the potions of healing.
int healing_of_vapor(const Character& her, const Item& potion);

/// What the vapor of a potion that breaks or boils beside her does. It never kills.
void breathe_vapor(Dice& dice, const Character& her, const Item& potion, Draught& result);

} // namespace farlook
