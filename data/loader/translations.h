#pragma once

#include "data/loader/problems.h"
#include "data/store/sqlite.h"

namespace farlook::loader {

/// Loads the finished messages of each Qt Linguist catalogue, farlook_CODE.ts, in the folder.
void load_translations(const sqlite::Connection& database, const std::string& folder, Problems& problems);

} // namespace farlook::loader
