#pragma once

#include "model/game/knowledge.h"
#include "model/sokoban/solver/puzzle.h"

#include <optional>
#include <string>
#include <string_view>

/// The solutions of the starting positions, which the build works out: a line for each, with the whole puzzle and then
/// its moves. So one is never taken for that of a level which has changed.
namespace farlook::sokoban {

/// For the official games. Throws std::runtime_error if a level is not solved.
std::string solve_starts(const Knowledge& knowledge);

std::optional<std::string> find_start_solution(std::string_view solutions, const Puzzle& puzzle);

} // namespace farlook::sokoban
