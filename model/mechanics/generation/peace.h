#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/character/monster.h"

namespace farlook {

/// Whether a new monster of that species is peaceful, by the rules that hold for all.
bool is_peace_minded(Dice& dice, const Character& her, const Species& species, bool has_amulet);
/// The same, after the exceptions for priests, Angels, demon princes, ravens, unicorns and orcs.
bool starts_peaceful(Dice& dice, const Character& her, const Monster& foe, bool has_amulet);

} // namespace farlook
