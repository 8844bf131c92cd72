#pragma once

#include "model/mechanics/mauling/assault.h"

namespace farlook {

/// How a monster's attacks have left her. It is ordered, so that equal ones merge.
struct Mauled {
    Fate fate;
    Afflictions got = {};
    /// Kept only for `Assailant::only_wounds`, whose rounds follow one another.
    bool held = false;
    Wear wear = {};

    Phrase describe() const { return fate.describe(); }
    auto operator<=>(const Mauled&) const = default;
};

/// Each attack of the monster in its present shape, from the next square.
Mauled run_attacks(Dice& dice, const Assailant& it, const Mauled& before);

/// Hit points that no round can use up, for working out harm apart from how many she has.
constexpr int boundless_hit_points = 1'000'000;

} // namespace farlook
