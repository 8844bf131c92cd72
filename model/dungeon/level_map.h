#pragma once

#include "model/document/document.h"
#include "model/game/dungeon.h"
#include "model/game/game.h"

namespace farlook::dungeon {

struct Flips {
    bool horizontal = false; ///< Left and right change places.
    bool vertical = false;
};

/// Reads "horizontal", "vertical", "both" or "none". Throws BadInput, also if the game never flips the layout so.
Flips flips_named(const Game& game, const LevelLayout& layout, std::string_view name);
/// The names of those that the game can give it, "none" first.
std::vector<std::string> possible_flips(const LevelLayout& layout);

/// The terrain with whatever is always on one square. Numbers mark the few squares of which one holds something.
doc::Map level_map(const Game& game, const LevelLayout& layout, const std::vector<LevelFeature>& features,
                   Flips flips = {});

/// For scripts: the terrain as drawn, in the level files' symbols, with '0' for boulders and '^' for traps.
std::vector<std::string> terrain_rows(const Game& game, const LevelLayout& layout,
                                      const std::vector<LevelFeature>& features, Flips flips);

} // namespace farlook::dungeon
