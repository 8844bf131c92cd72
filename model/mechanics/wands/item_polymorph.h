#pragma once

#include "model/chance/dice.h"
#include "model/game/game.h"
#include "model/game/item.h"
#include "model/mechanics/generation/item_odds.h"

namespace farlook {

/// Whether a beam of polymorph leaves the item as it is.
bool resists_polymorph(Dice& dice, const Game& game, const Item& item);

/// Whether one that did not resist is shaken apart.
bool shudders(Dice& dice, const Item& item);

/// What a polymorph that takes hold makes of a stack: its kind, quantity and curse status.
Item polymorphed_item(Dice& dice, const Game& game, const Item& item, const ItemOrigin& origin = {},
                      int times_read = 0);

} // namespace farlook
