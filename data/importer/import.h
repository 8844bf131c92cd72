#pragma once

#include "data/facts/game_facts.h"

#include <functional>

namespace farlook {

/// Gets a line for each step, and for each thing that the source left unknown.
using ImportLog = std::function<void(const std::string& line)>;

/// Reads a game's tables from its unbuilt source code. Throws BadInput if its items or monsters cannot be read.
GameFacts import_game(const std::string& source_tree, const GameManifest& manifest, const ImportLog& log);

} // namespace farlook
