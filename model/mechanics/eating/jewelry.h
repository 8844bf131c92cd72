#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

// A ring or an amulet that she has eaten takes effect.

/// The intrinsic that she gains, or Property::None.
Property property_of_eaten(const Character& her, const Item& item);
/// What it adds to an attribute, or to the `bonus` of damage, accuracy or protection that she has.
int bonus_of_eaten(Dice& dice, const Character& her, const Item& item, int bonus);

} // namespace farlook
