#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"

namespace farlook {

/// Wets a weapon, piece of armor, scroll, spellbook or potion other than acid by dipping it. Returns whether the game
/// counts that as an effect, after which a fountain may do no more.
bool wet_by_dipping(Dice& dice, const Game& game, Item& item, int luck);

} // namespace farlook
