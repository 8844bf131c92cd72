#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

/// The steps of a monster's blow that a question about one wrap shares with a whole round.
namespace farlook {

bool tries_to_wrap(Dice& dice);

enum class Grip : unsigned char { Holds, Slips, SlipsAndWipesGrease };
Grip grip_on(Dice& dice, const Item& armor);

/// What a negative armor class leaves of a blow.
int after_armor_class(Dice& dice, const Character& her, int damage);

} // namespace farlook
