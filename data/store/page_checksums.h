#pragma once

#include "data/store/sqlite.h"

/// SQLite notices damage to a file's structure, but would hand back a changed figure or word as if it were right.
/// So each page of the knowledge base ends in a checksum, in space that other SQLite programs ignore.
namespace farlook::sqlite {

/// The name of a file system for sqlite3_open_v2 that keeps and checks those sums. Files without them pass unchecked.
const char* checking_file_system();

/// For a database that is still empty.
void start_page_checksums(const Connection& database);

} // namespace farlook::sqlite
