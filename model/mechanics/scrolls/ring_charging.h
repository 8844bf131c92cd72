#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

bool is_chargeable_ring(const ItemKind& kind);

/// Whether a ring of that enchantment explodes when a scroll or a shock charges it.
bool ring_explodes(Dice& dice, int enchantment);
/// The harm of that to her.
int roll_ring_blast(Dice& dice, const Character& her, int enchantment);
/// What a scroll of charging adds to a ring that does not explode; negative for a cursed one.
int roll_ring_points(Dice& dice, CurseStatus scroll);

} // namespace farlook
