#pragma once

#include "model/answers/cases.h"
#include "model/document/document.h"

namespace farlook {

/// One game's reply to a question that several were asked.
struct GameReply {
    const Game* game = nullptr;
    std::vector<Case> cases;
    Phrase refusal; ///< Why there are none.
    bool unsupported = false;
};

/// A game that cannot answer is marked. If none can, the first game with the rule throws its reason.
std::vector<GameReply> ask_each(const Question& question, const std::vector<const Game*>& games,
                                const AskOptions& options = {});

/// The answers side by side, with the rows that differ marked. Each reply has at most one case.
doc::Document comparison_document(const Question& question, const std::vector<GameReply>& replies);

} // namespace farlook
