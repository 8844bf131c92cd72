#pragma once

#include "model/game/knowledge.h"
#include "model/question/answer.h"

namespace farlook::commands {

/// The reply to one line of a batch: an answer, or {"error": ...}. `game` is for a line that names none.
std::string batch_reply(const std::string& line, const Knowledge& knowledge, const Game& game,
                        const AskOptions& options);

} // namespace farlook::commands
