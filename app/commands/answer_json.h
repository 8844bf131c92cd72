#pragma once

#include "model/answers/cases.h"
#include "model/answers/comparison.h"
#include "model/answers/threshold.h"
#include "model/game/knowledge.h"

/// The JSON of `farlook ask`, each a single line.
namespace farlook::commands {

/// One case gives a plain answer; several give "cases", each an answer or an error, with what it "supposes".
std::string cases_json(const Question& question, const std::vector<Case>& cases);
std::string comparison_json(const Question& question, const std::vector<GameReply>& replies);
std::string threshold_json(const Threshold& threshold);

std::string error_json(const std::string& message);

} // namespace farlook::commands
