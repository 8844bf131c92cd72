#pragma once

#include "model/sokoban/flip.h"
#include "model/sokoban/level.h"
#include "model/sokoban/solver/solver.h"
#include "model/sokoban/solver/steps.h"

#include <string_view>

namespace farlook::sokoban {

constexpr std::size_t largest_paste = std::size_t{1024} * 1024;

/// A position to solve, the same way round as she sees it.
struct Problem {
    Level level;
    Flips flips;
    Puzzle puzzle;
    bool pasted = false;
    int missing_boulders = 0; ///< Neither shown nor in a hole.
    int holes_counted = 0;    ///< See PastedPosition.
    bool lacks_roller = false;
    std::set<Square> mimics;
};

Problem starting_problem(const Level& level, Flips flips);
/// Whether the text has the whole map of one of the game's levels.
bool shows_level(const Game& game, std::string_view text);
/// `layout` may be null, for whichever it is. Throws BadInput if the bytes show no such level, or leave doubt.
Problem pasted_problem(const Game& game, const LevelLayout* layout, std::string_view bytes);

struct Attempt {
    Problem problem;
    Outcome outcome;
    std::vector<Step> steps;
};

/// `start_solutions` save the search, if they have this position.
Attempt attempt(Problem problem, std::string_view start_solutions, const Watcher& watcher = {});

} // namespace farlook::sokoban
