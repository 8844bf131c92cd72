#pragma once

#include "app/commands/running/invocation.h"
#include "model/question/question.h"

#include <span>

namespace farlook::commands {

struct PutQuestion {
    Question question; ///< For the first game.
    std::vector<const Game*> games;
};

/// From KEY=VALUE operands, --hero and --game. Without --game, a hero's own game is meant.
PutQuestion put_question(Invocation& call, const Scenario& scenario, std::span<const std::string> operands);

} // namespace farlook::commands
