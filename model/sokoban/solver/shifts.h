#pragma once

#include "model/sokoban/solver/board.h"

#include <vector>

namespace farlook::sokoban {

/// One boulder taken somewhere by any number of pushes, while the others stay where they are.
struct Shift {
    Cell from = wall;
    Cell to = wall;
    Cell hero = wall; ///< Where the last push leaves her.
    bool sinks = false;
    int pushes = 0;
    Direction direction = 0; ///< Of the last push.
    int previous = -1;       ///< The shift of the same list that the last push goes on from.
    Cells reach;             ///< Where she can walk afterwards. Not filled in if it sinks.
};

struct Shifts {
    std::vector<Shift> all;  ///< For each boulder, those with the fewest pushes come first.
    bool met_chance = false; ///< A chancy push was left out.
};

/// Adds every shift of a boulder. `reach` is where she can walk now.
void add_shifts(const Board& board, const State& state, const Cells& reach, Cell boulder, Shifts& shifts);

State after(const Board& board, State state, const Shift& shift);

} // namespace farlook::sokoban
