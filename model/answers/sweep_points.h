#pragma once

#include "model/answers/sweep.h"

namespace farlook {

constexpr long most_sweep_rows = 2000;

/// Whether the key stands for the enchantment of the scenario's `item`.
bool varies_item(const Scenario& scenario, const std::string& key);

struct SweepPoint {
    std::vector<std::string> position; ///< A value for each axis.
    Answer answer;
};

struct SweepPoints {
    std::vector<SweepPoint> answered; ///< Never empty.
    /// Why others were left out, and what was supposed of the hero.
    std::vector<Phrase> notes;
};

/// Throws the first refusal if nothing can be answered.
SweepPoints sweep_points(const Sweep& sweep);

} // namespace farlook
