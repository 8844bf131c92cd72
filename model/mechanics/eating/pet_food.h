#pragma once

#include "model/game/item.h"

namespace farlook {

/// Whether throwing this food at a hostile monster makes peace with it, eaten or not.
bool food_befriends(const Game& game, const Species& monster, const Item& food);

/// Whether a monster that the food befriends eats it. A corpse is taken to be fresh.
bool befriended_monster_eats(const Game& game, const Species& monster, const Item& food);

} // namespace farlook
