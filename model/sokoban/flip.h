#pragma once

#include "model/dungeon/level_map.h"
#include "model/sokoban/solver/puzzle.h"

#include <string>
#include <string_view>

namespace farlook::sokoban {

using dungeon::Flips;

Puzzle flipped(const Puzzle& puzzle, Flips flips);
std::string flipped(std::string_view moves, Flips flips);

} // namespace farlook::sokoban
