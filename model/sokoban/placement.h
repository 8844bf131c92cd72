#pragma once

#include "model/sokoban/flip.h"

#include <optional>
#include <string>
#include <vector>

namespace farlook::sokoban {

/// A screen's characters, in their columns.
using Screen = std::vector<std::u32string>;

/// Where a level lies on a screen, and which way round.
struct Placement {
    Flips flips;
    Square corner;

    /// What is shown on a square of the flipped level; a space beyond the text.
    char32_t symbol_at(const Screen& screen, Square square) const;
};

/// Goes by the walls alone. Of several maps of the level, it finds the last. Nothing if the level is not all there.
std::optional<Placement> find_level(const Puzzle& level, const Screen& screen);

bool looks_like_floor(char32_t symbol);

} // namespace farlook::sokoban
