#pragma once

#include "model/answers/comparison.h"
#include "model/answers/threshold.h"
#include "model/game/knowledge.h"
#include "model/hero/cases.h"

/// The JSON of `farlook ask`, each a single line.
namespace farlook::commands {

std::string answer_json(const Answer& answer);
std::string comparison_json(const Scenario& scenario, const std::vector<GameReply>& replies);
/// One case gives a plain answer; several give "cases", each an answer or an error, with what it "supposes".
std::string cases_json(const Question& question, const std::vector<Case>& cases);
/// As comparison_json. A game without cases has its refusal in `replies`.
std::string compared_cases_json(const Scenario& scenario, const Settings& given, const std::vector<GameReply>& replies,
                                const std::vector<std::vector<Case>>& cases_by_game);
std::string threshold_json(const Threshold& threshold);

/// The reply to one line of a batch: an answer, or {"error": ...}. `game` is for a line that names none.
std::string batch_reply(const std::string& line, const Knowledge& knowledge, const Game& game,
                        const AskOptions& options);
std::string error_json(const std::string& message);

} // namespace farlook::commands
