#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// The percentage of fire, cold, shock, acid or disintegration that her gear keeps off her things: 0 in most games.
int pack_shield(const Character& her, DamageKind kind);
/// Whether it keeps this one off.
bool pack_is_shielded(Dice& dice, const Character& her, DamageKind kind);

} // namespace farlook
