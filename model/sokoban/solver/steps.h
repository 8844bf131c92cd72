#pragma once

#include "model/sokoban/solver/puzzle.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook::sokoban {

/// One push with the walk before it, or the walk to the exit.
struct Step {
    struct Push {
        Square from;
        Square to; ///< Where the boulder comes to rest or sinks, which is far off if it rolls.
        bool fills = false;
    };

    std::string keys;
    std::optional<Push> push;
    Position after;
};

/// Divides a solution's moves into steps.
std::vector<Step> steps_of(const Puzzle& puzzle, std::string_view moves);

} // namespace farlook::sokoban
