#pragma once

#include "data/store/sqlite.h"
#include "model/game/knowledge.h"

/// Articles, descriptions, messages and written tables, out of the database.
namespace farlook::store {

std::vector<ArticleHeading> select_articles(const sqlite::Connection& database, const Game& game);
std::optional<Article> select_article(const sqlite::Connection& database, const Game& game, std::string_view title);
std::optional<Description> select_description(const sqlite::Connection& database, const Game& game,
                                              std::string_view name);

std::vector<MessageText> select_message_texts(const sqlite::Connection& database, const Game& game);
std::vector<long> select_messages_about(const sqlite::Connection& database, const Game& game, std::string_view title);
std::vector<GameMessage> select_messages(const sqlite::Connection& database, const Game& game,
                                         const std::vector<long>& ids);

std::vector<WrittenTable> select_written_tables(const sqlite::Connection& database);
std::optional<WrittenTable> select_written_table(const sqlite::Connection& database, const Game& game,
                                                 std::string_view name);

std::vector<LiveQuery> select_live_queries(const sqlite::Connection& database, const Game& game);

/// The first column of each remaining row.
std::vector<std::string> texts_of(sqlite::Statement& rows);

} // namespace farlook::store
