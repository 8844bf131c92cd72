#pragma once

#include "model/document/document.h"
#include "model/question/answer.h"

namespace farlook {

/// One way that a question's unknown items may be, with its answer.
struct Case {
    /// For each unknown item that matters, what it is in this case: "ruby ring: ring of levitation".
    std::vector<Phrase> suppositions;
    std::optional<Answer> answer;
    Phrase refusal;              ///< Why there is no answer.
    bool hidden_by_game = false; ///< The first supposition is of no item, but of a fact such as her nutrition.
};

/// Answers a question whose items may be unidentified, or be pasted lines without a curse status. Cases with the same
/// answer are merged, so a question that leaves open nothing that matters has one case, which has an answer.
/// Each answer has its suppositions. Throws as `ask` does if no case can be answered.
std::vector<Case> answer_cases(const Question& question, const AskOptions& options = {});

/// The one answer, whose question leaves nothing open. Throws BadInput if there would be several cases.
Answer settled_answer(const Question& question, const std::atomic<bool>* cancelled = nullptr);

/// For one case, its answer's document; for several, the verdicts and a table with a row for each.
doc::Document cases_document(const Question& question, const std::vector<Case>& cases);

} // namespace farlook
