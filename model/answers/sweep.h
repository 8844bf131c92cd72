#pragma once

#include "model/document/document.h"
#include "model/question/answer.h"

namespace farlook {

/// A parameter and the values to try. The key "enchantment" varies the enchantment of the scenario's `item`.
struct Axis {
    std::string key;
    std::vector<std::string> values;
    std::string text; ///< As `--vary` takes it.
};

/// "KEY=LOW..HIGH", "KEY=LOW..HIGH:STEP" or "KEY=a|b". Throws BadInput.
Axis parse_axis(const Scenario& scenario, std::string_view text);

struct Sweep {
    Question question;              ///< Its game is not used.
    std::vector<const Game*> games; ///< Those without the rule are left out, unless all are.
    std::vector<Axis> axes;         ///< One or two.
    /// The keys of the events and values to show. When empty, all of them.
    std::vector<std::string> results;
    const std::atomic<bool>* cancelled = nullptr;
};

/// A row for each combination that can be answered: `game` if there are several, the axes, the chance of each event,
/// and then each value's mean as `mean-KEY` if it is a number, or as `KEY` its possible words.
doc::Table sweep_table(const Sweep& sweep);

/// The table, with what was left out of it and the assumptions.
doc::Document sweep_document(const Sweep& sweep);

} // namespace farlook
