#pragma once

#include "model/sokoban/solver/effort.h"
#include "model/sokoban/solver/puzzle.h"

#include <cstdint>
#include <set>
#include <string>

namespace farlook::sokoban {

struct Outcome {
    enum class Kind : std::uint8_t {
        Solved,
        Unsolvable, ///< Proven: no pushes lead to an exit.
        Undecided,  ///< No ordinary pushes do, but a move that the solver does not follow might.
        OutOfBudget,
        Cancelled,
    };

    Kind kind = Kind::OutOfBudget;
    std::string moves; ///< The keys to type, from `hjklyubn`.
    int needed = 0;    ///< How many holes have to be filled.
    /// At least `lost` of the boulders `lost_among` can never reach a hole.
    int lost = 0;
    std::set<Square> lost_among;
};

constexpr long usual_budget = 10'000'000;

/// Throws std::invalid_argument if the level is too large, or its position is impossible.
Outcome solve(const Puzzle& puzzle, const Watcher& watcher = {}, long budget = usual_budget);

} // namespace farlook::sokoban
