#pragma once

#include "model/sokoban/solver/board.h"
#include "model/sokoban/solver/effort.h"

#include <unordered_map>
#include <vector>

namespace farlook::sokoban {

/// Finds boulders that can never reach a hole. It misses some, but never names one wrongly.
class Losses {
public:
    /// For a lone boulder on each square, the squares from which she can take it to a hole.
    using Chances = std::vector<Cells>;

    Losses(const Board& board, Effort& effort) : board_(board.bottomless()), effort_(effort) {}

    /// Those that can never move again, because they and the walls hold each other in place.
    Cells frozen(const Cells& boulders) const;
    /// The frozen ones, and those that could not be taken to a hole even if all that can move were gone.
    Cells lost(const State& state);
    /// The reference lasts as long as this object.
    const Chances& chances_around(const Cells& fixed);

private:
    Chances study(const Cells& frozen) const;

    Board board_;
    Effort& effort_;
    std::unordered_map<Cells, Chances, CellsHash> chances_;
};

} // namespace farlook::sokoban
