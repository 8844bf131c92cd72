#pragma once

#include "data/facts/game_facts.h"

#include <functional>

namespace farlook::importer {

/// Adds the dungeon in a source tree's dat/ to facts that have their items and monsters. A level that cannot be read is
/// logged and left out. Throws BadInput, and adds nothing, if the dungeon's plan cannot be read.
void read_dungeon(const std::string& source_tree, GameFacts& facts, const std::function<void(const std::string&)>& log);

} // namespace farlook::importer
