#pragma once

#include "data/store/sqlite.h"
#include "model/document/document.h"

#include <atomic>

namespace farlook::store {

/// Runs a user's statement, if it only reads, within limits of time and size. It uses up the connection.
doc::Table run_user_sql(sqlite::Connection database, std::string_view statement, const std::atomic<bool>* cancelled);

} // namespace farlook::store
