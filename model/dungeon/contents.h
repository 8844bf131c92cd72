#pragma once

#include "model/dungeon/level_map.h"

namespace farlook::dungeon {

/// The names of the species or items ("monster" or "object") that are there without fail, in alphabetical order.
std::vector<std::string> always_there(const Game& game, const std::vector<LevelFeature>& features,
                                      std::string_view kind);

/// A layout's map, what cannot be done there, and what it holds.
std::vector<doc::Block> layout_blocks(const Game& game, const LevelLayout& layout, Flips flips = {});
doc::Document layout_document(const Game& game, const LevelLayout& layout, Flips flips = {});

} // namespace farlook::dungeon
