#pragma once

#include "model/sokoban/solver/shifts.h"

#include <string>
#include <vector>

namespace farlook::sokoban {

/// The keys that carry out a search's path from the board's start and then lead to an exit. Shifts that the path can
/// do without are left out.
std::string keys_for(const Board& board, const std::vector<Shift>& path);

} // namespace farlook::sokoban
