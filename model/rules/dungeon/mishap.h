#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

/// The harm of one try at a fountain, a sink or a throne.
struct Mishap {
    int sides = 0;                     ///< Of the die of damage.
    bool physical = false;             ///< Half physical damage may halve it.
    std::pair<int, int> strength_lost; ///< The least and the most.
};

/// Says whether it ended her tries, and records how. Only a single try gets the value "damage": between several she
/// recovers, so all that matters is whether one of them is too much for her.
bool suffer(Dice& dice, const Character& her, const Mishap& mishap, Tries tries, const Why& why, Outcome& outcome);

void refuse_if_levitating(const Character& her, const Phrase& feature);

} // namespace farlook::rules
