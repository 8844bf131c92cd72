#pragma once

#include "model/sokoban/solver/puzzle.h"

#include <string>
#include <string_view>

namespace farlook::sokoban {

struct Flip {
    bool horizontal = false; ///< Left and right change places.
    bool vertical = false;

    bool operator==(const Flip&) const = default;
};

/// One past the last row and column of the walls around the ground.
Square extent_of(const Puzzle& puzzle);

Puzzle flipped(const Puzzle& puzzle, Flip flip);
std::string flipped(std::string_view moves, Flip flip);

} // namespace farlook::sokoban
