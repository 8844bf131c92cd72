#pragma once

#include "model/game/knowledge.h"
#include "model/pages/matching/message_finder.h"

namespace farlook::pages {

/// The passages of a line as pasted: any case or spacing, with --More--, with names filled in, several messages at
/// once, or only a part of one.
std::vector<Passage> read_messages(const Knowledge& knowledge, const Game& game, std::string_view text);
/// Whether any of them is a message, or a part of one.
bool any_known(const std::vector<Passage>& passages);
/// Whether the text has the look of something that the game printed, and not of a name or a player's question.
bool reads_as_message(std::string_view text);

/// What the passages mean, and which of them are not known.
doc::Document message_page(const Knowledge& knowledge, const Game& game, const std::vector<Passage>& passages);
/// The same for a text. Throws NotFound if none of it is known, naming similar messages and the games that have it.
doc::Document explain_message(const Knowledge& knowledge, const Game& game, std::string_view text);

/// The same for scripts: a row for each cause, with the columns "name" (the message, with "..." for its blanks),
/// "kind", "meaning", "subjects", "questions", "game", "match" and "text" (the passage). It has no rows if nothing is
/// known.
doc::Table message_table(const Knowledge& knowledge, const Knowledge::Games& games, std::string_view text);

} // namespace farlook::pages
