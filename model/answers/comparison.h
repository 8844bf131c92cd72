#pragma once

#include "model/document/document.h"
#include "model/question/answer.h"

namespace farlook {

/// One game's reply to a question that several were asked.
struct GameReply {
    const Game* game = nullptr;
    std::optional<Answer> answer;
    std::string refusal; ///< Why there is no answer.
    bool unsupported = false;
};

/// A game that cannot answer is marked. If none can, the first game with the rule throws its reason.
std::vector<GameReply> ask_each(const Scenario& scenario, const Settings& given, const std::vector<const Game*>& games,
                                const AskOptions& options = {});

/// The answers side by side, with the rows that differ marked.
doc::Document comparison_document(const Scenario& scenario, const Settings& given,
                                  const std::vector<GameReply>& replies);

} // namespace farlook
