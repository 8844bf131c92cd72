#pragma once

#include "data/loader/problems.h"
#include "data/store/sqlite.h"

namespace farlook::loader {

/// Loads each folder of FOLDER/games: its manifest and imported facts.
void load_games(const sqlite::Connection& database, const std::string& folder, Problems& problems);

/// Loads the rules folder of each game that the database has.
void load_rulebooks(const sqlite::Connection& database, const std::string& folder, Problems& problems);

} // namespace farlook::loader
