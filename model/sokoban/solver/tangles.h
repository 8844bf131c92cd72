#pragma once

#include "model/sokoban/solver/effort.h"
#include "model/sokoban/solver/losses.h"

#include <unordered_map>
#include <vector>

namespace farlook::sokoban {

/// At least `count` of the boulders `among` can never reach a hole.
struct Waste {
    int count = 0;
    Cells among;
};

/// For each part of the floor that she cannot walk to, the boulders that shut it off.
std::vector<Cells> fences(const Board& board, const State& state, const Cells& reach);

/// Finds boulders that can each still move, but not all get free of each other. A few are played out by themselves on
/// the bottomless board: what cannot be done there cannot be done with the rest in the way either.
class Tangles {
public:
    Tangles(const Board& board, Losses& losses, Effort& effort)
        : board_(board.bottomless()), losses_(losses), effort_(effort) {}

    /// What is proven by the lost boulders and by these groups, with at most `units` spent on each try.
    Waste waste(const State& state, const std::vector<Cells>& groups, long units);

private:
    struct Known {
        int count = 0;
        long units = 0; ///< Trying with no more than this would add nothing.
    };

    int least_left(State state, long units);

    Board board_;
    Losses& losses_;
    Effort& effort_;
    std::unordered_map<State, Known, StateHash> known_;
};

} // namespace farlook::sokoban
