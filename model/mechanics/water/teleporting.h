#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// Whether she teleports when she wills it, by her own power or by the spell, on a level that allows it.
/// Where her hunger leaves it open and `nutrition` is empty, she is taken to be too hungry.
bool teleports_at_will(Dice& dice, const Character& her, Encumbrance encumbrance, std::optional<int> nutrition);

} // namespace farlook
