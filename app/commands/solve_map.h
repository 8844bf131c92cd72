#pragma once

#include "app/commands/running/command.h"
#include "model/dungeon/level_map.h"
#include "model/sokoban/attempt.h"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace farlook::commands {

/// What the build stored beside the database. Without it, starting positions are solved like any other.
std::string stored_start_solutions();

/// The keys of `map --solve`.
nlohmann::ordered_json attempt_json(const sokoban::Attempt& attempt, const doc::Document& document);

/// `map --solve`
Reply solve_map(Invocation& call, const Game& game, const LevelLayout& layout, dungeon::Flips flips);

} // namespace farlook::commands
