#pragma once

#include "model/game/game.h"

namespace farlook {

/// The unidentified names that an item brings to its shuffle group: its own, and one for each spare appearance.
std::vector<std::string> unidentified_names(const ItemKind& item);

/// The same in every play of the game, although the item's appearance may be shuffled.
bool has_fixed_color(const Game& game, const ItemKind& item);
bool has_fixed_material(const Game& game, const ItemKind& item);

} // namespace farlook
