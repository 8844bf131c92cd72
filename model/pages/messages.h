#pragma once

#include "model/game/knowledge.h"
#include "model/pages/message_finder.h"

namespace farlook::pages {

/// The messages in a line as pasted: any case or spacing, with --More--, with names filled in, several at once, or
/// only a part of one. Best first; empty if the text is no message of that game.
MessageReading read_messages(const Knowledge& knowledge, const Game& game, std::string_view text);
std::vector<GameMessage> find_messages(const Knowledge& knowledge, const Game& game, std::string_view text);

/// What those messages mean, and what else the line held. Throws NotFound if there are none, naming the games that do
/// have the message.
doc::Document explain_message(const Knowledge& knowledge, const Game& game, std::string_view text);

/// The same for scripts, with the columns "name" (the message), "kind", "meaning", "subjects", "questions" and "game".
/// It has no rows if the text is no message.
doc::Table message_table(const Knowledge& knowledge, const Knowledge::Games& games, std::string_view text);

} // namespace farlook::pages
