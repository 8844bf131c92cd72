#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

enum class Rot : unsigned char { Harmless, Confuses, Blinds, PassesOut };

/// What a mouthful of rotten food does to her. Only passing out ends the meal.
Rot roll_rotten_food(Dice& dice, const Character& her);

} // namespace farlook
