#pragma once

#include "data/store/sqlite.h"
#include "model/game/knowledge.h"

/// Matches in the full-text index, best first. `query` is in the syntax of FTS5.
namespace farlook::store {

/// The best have a snippet around the words, and the rest their opening.
std::vector<TextMatch> select_text_matches(const sqlite::Connection& database, const Game& game,
                                           const std::string& query);
/// Without messages, and each with its opening.
std::vector<TextMatch> select_page_matches(const sqlite::Connection& database, const Game& game,
                                           const std::string& query);

} // namespace farlook::store
