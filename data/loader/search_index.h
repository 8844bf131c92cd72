#pragma once

#include "data/store/sqlite.h"

namespace farlook::loader {

/// Once all texts are in search_text: packs its index, and lists each word with its stem in search_words.
void finish_search_index(const sqlite::Connection& database);

} // namespace farlook::loader
