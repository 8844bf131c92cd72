#pragma once

#include "model/character/character.h"
#include "model/reading/items/item_line.h"
#include "model/trying/stakes.h"

namespace farlook::trying {

/// What comes of putting on a ring, an amulet or a piece of armor. Nothing is rolled. Throws BadInput if she cannot.
Stakes put_on(const Character& her, const Item& item, SmallPrint& small_print);

/// Whether the line shows it to be of silver, and silver would burn her hand.
bool would_burn_her(const Character& her, const ItemLine& line);

} // namespace farlook::trying
