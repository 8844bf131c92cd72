#pragma once

#include "model/document/document.h"
#include "model/question/answer.h"

namespace farlook {

/// "How many tries, or how long a wait, until this event is that likely?"
struct Threshold {
    std::string event;
    Fraction wanted;
    std::string key;           ///< "times" or "turns".
    std::optional<long> least; ///< Empty if no value in the parameter's range is enough.
    long searched_up_to = 0;
    Answer answer; ///< At `least`, or else at `searched_up_to`.
    /// The chance with times=until, which no number of tries exceeds; only when `least` is empty.
    std::optional<Fraction> ceiling;
};

/// "95", "99.9" or "95%", exactly. Throws BadInput outside 0 to 100.
Fraction parse_percent(std::string_view text);

/// The scenario's `times` or `turns`, or null.
const Parameter* threshold_parameter(const Scenario& scenario);

/// Throws BadInput if the scenario has no such event, or neither parameter.
Threshold find_threshold(const Question& question, std::string_view event, const Fraction& wanted,
                         const std::atomic<bool>* cancelled = nullptr);

Phrase threshold_verdict(const Threshold& threshold);
/// The verdict, followed by the whole answer at that point.
doc::Document threshold_document(const Threshold& threshold);

} // namespace farlook
