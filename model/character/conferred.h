#pragma once

#include "model/game/item.h"

namespace farlook {

/// What wearing that kind of item confers: the table's property, and what the game's code adds to it.
Terms<Property> worn_properties(const Game& game, const ItemKind& kind);
/// What being that monster confers. Amphibious and breathless forms are told by their traits, not by a property.
Terms<Property> form_properties(const Game& game, const Species& form);

} // namespace farlook
