#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// Whether a gem or a treat goes the way that she means to throw it.
bool gift_flies_true(Dice& dice, const Character& her, const Item& gift);

} // namespace farlook
