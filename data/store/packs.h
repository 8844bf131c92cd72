#pragma once

#include "data/store/sqlite.h"

namespace farlook::store {

/// Adds the game in a folder that farlook-import wrote. Throws BadInput with the file and line of a fault.
void add_pack(const sqlite::Connection& database, const std::string& folder);

} // namespace farlook::store
