#pragma once

#include "data/facts/game_facts.h"

namespace farlook {

/// Checks that the dungeon's tables fit one another. Throws BadInput, naming the file in that folder and the line.
void check_dungeon(const GameFacts& facts, const std::string& folder);

} // namespace farlook
