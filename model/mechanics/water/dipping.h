#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"

namespace farlook {

/// False if it may rust, for all that its kind tells.
bool knows_dipping_of(const Game& game, const ItemKind& kind);

/// For an item other than acid or a container. Returns whether the game counts that as an effect, after which a
/// fountain may do no more.
bool wet_by_dipping(Dice& dice, const Game& game, Item& item, int luck);

} // namespace farlook
