#pragma once

#include "model/sokoban/placement.h"

namespace farlook::sokoban {

struct PastedPosition {
    Puzzle puzzle; ///< The same way round as on the screen.
    Flips flips;
    /// Boulders shown, less those that the level should still have. Mimics add to it, and broken boulders take away.
    int surplus = 0;
    /// Squares of holes that something covers, and that only the number of boulders shows to be open or filled.
    int holes_counted = 0;
    /// Plain floor is shown where the level has a rolling boulder trap, as in another version of the game.
    bool lacks_roller = false;
};

/// Reads her place, the boulders and the open holes. `level` is the starting position, unflipped.
/// Throws BadInput if the screen leaves any of them in doubt.
PastedPosition read_position(const Puzzle& level, const Screen& screen, const Placement& placement);

} // namespace farlook::sokoban
