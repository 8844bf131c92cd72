#pragma once

#include "model/mechanics/striking/blow.h"

namespace farlook {

/// Whether the number on the d20 matters to that weapon, beyond hitting. It never does above `highest_special_roll`.
bool heeds_the_roll(const Item& weapon);
constexpr int highest_special_roll = 8;

/// Adds what an artifact does to the weapon's damage. False if the blow ends there, harmlessly.
bool add_artifact(Dice& dice, const Character& her, const Species& species, const Target& target, const Item& weapon,
                  int roll, Blow& blow);

} // namespace farlook
