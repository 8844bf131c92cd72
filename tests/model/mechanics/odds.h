#pragma once

#include "model/chance/dice.h"
#include "tests/support/knowledge/asking.h"

#include <functional>

namespace farlook::test {

/// The chance that a step comes out true, as "3/4", for the hero whom `given` describes.
inline std::string step_odds(const std::string& game, const std::string& given,
                             const std::function<bool(Dice&, const Character&)>& step) {
    const Character her = character(game, given);
    Budget budget;
    Dice dice(budget, false);
    return fraction_text(dice.explore([&] { return step(dice, her); })[true]);
}

} // namespace farlook::test
