#pragma once

#include "model/sokoban/solver/board.h"

namespace farlook::sokoban {

/// Everywhere that she and the boulders could get to from the start, if they never stood in each other's way.
struct Range {
    Cells hero;
    Cells boulders;
};

/// `unfilled` are holes that are to stay open.
Range range_of(const Board& board, const Cells& unfilled);

/// The holes that every solution fills: she has to cross them, or a boulder has to on its way to another.
Cells needed_holes(const Board& board);

} // namespace farlook::sokoban
