#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// Whether a new monster of that species is peaceful, by the rules that hold for all.
bool is_peace_minded(Dice& dice, const Character& her, const Species& species, bool has_amulet);

} // namespace farlook
