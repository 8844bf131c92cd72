#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// The depth by which the game makes monsters and traps where she is. It is a range where that rests on what she cannot
/// tell Farlook: her floor in Sokoban or Vlad's Tower, or, with the Amulet, the depth of the Sanctum.
struct Difficulty {
    int least = 1;
    int most = 1;
};

Difficulty difficulty_around(const Character& her);
/// The same where it is known. `floors_up` is her floor in a branch that leads upwards, or 0.
int difficulty_at(const Character& her, int depth, int floors_up = 0);
/// The most that it can be, which is stated where it may be less or more.
int supposed_difficulty(Dice& dice, const Character& her);

} // namespace farlook
