#pragma once

#include "data/store/sqlite.h"
#include "model/game/knowledge.h"

/// Game messages, out of the database.
namespace farlook::store {

std::vector<MessageText> select_messages_keyed_by(const sqlite::Connection& database, const Game& game,
                                                  const std::vector<std::string>& words);
std::vector<MessageText> select_messages_with(const sqlite::Connection& database, const Game& game,
                                              const std::vector<std::string>& words, std::optional<std::size_t> most);
std::vector<long> select_messages_about(const sqlite::Connection& database, const Game& game, std::string_view title);
std::vector<GameMessage> select_messages(const sqlite::Connection& database, const Game& game,
                                         const std::vector<long>& ids);

} // namespace farlook::store
