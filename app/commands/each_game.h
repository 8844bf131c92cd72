#pragma once

#include "app/commands/running/invocation.h"

#include <functional>

namespace farlook::commands {

/// Adds the blocks under a heading with the game's name.
void append_game_section(doc::Document& document, const Game& game, std::vector<doc::Block> blocks);

/// With several games, each has a section, or an entry in "answers" if the replies have JSON of their own.
/// A game without a reply says why; if none has one, the first game's error is thrown.
Reply reply_for_each_game(Invocation& call, const std::function<Reply(const Game&)>& reply_for);

} // namespace farlook::commands
