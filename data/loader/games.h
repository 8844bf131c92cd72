#pragma once

#include "data/loader/writing_desk.h"

namespace farlook::loader {

/// Loads each folder of FOLDER/games: its manifest and imported facts.
void load_games(const sqlite::Connection& database, const std::string& folder, Problems& problems);

/// Loads the rules folder of each game that the database has.
void load_rulebooks(WritingDesk& desk, const std::string& folder);

} // namespace farlook::loader
