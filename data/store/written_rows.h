#pragma once

#include "data/store/sqlite.h"
#include "model/game/knowledge.h"

/// Articles, descriptions and written tables, out of the database.
namespace farlook::store {

/// The loader calls this once the articles are in, for select_articles().
void pack_article_headings(const sqlite::Connection& database, const std::string& game);
std::vector<ArticleHeading> select_articles(const sqlite::Connection& database, const Game& game);
std::optional<Article> select_article(const sqlite::Connection& database, const Game& game, std::string_view title);
std::optional<Description> select_description(const sqlite::Connection& database, const Game& game,
                                              std::string_view name);

std::vector<WrittenTable> select_written_tables(const sqlite::Connection& database);
std::optional<WrittenTable> select_written_table(const sqlite::Connection& database, const Game& game,
                                                 std::string_view name);

std::vector<LiveQuery> select_live_queries(const sqlite::Connection& database, const Game& game);

/// The first column of each remaining row.
std::vector<std::string> texts_of(sqlite::Statement& rows);
/// The rows have the columns file, line and function.
std::vector<Source> sources_of(sqlite::Statement& rows, const Game& game);

} // namespace farlook::store
