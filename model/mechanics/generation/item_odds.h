#pragma once

#include "model/chance/distribution.h"
#include "model/game/game.h"

#include <cstdint>
#include <map>
#include <optional>

/// Which kind a random item is.
namespace farlook {

struct ItemOrigin {
    enum class Floor : std::uint8_t { Ordinary, Rogue, Gehennom };

    Floor floor = Floor::Ordinary;
    /// In the Dungeons of Doom and Gehennom, where the finest gems are missing near the surface. None elsewhere.
    std::optional<int> depth;
    const ItemKind* container = nullptr; ///< It is made inside one of these.
};

/// The classes that can occur, each with its percentage.
std::map<ItemClass, int> class_percentages(const Game& game, const ItemOrigin& origin);

/// The kinds that an item of that class can be. They point into the game's table, and so are in its order.
Distribution<const ItemKind*> kind_odds(const Game& game, const ItemOrigin& origin, ItemClass item_class);

} // namespace farlook
