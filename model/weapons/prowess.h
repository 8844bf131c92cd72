#pragma once

#include "model/mechanics/striking/melee.h"

namespace farlook::weapons {

/// How well one way of fighting does against a monster, by her attacks alone.
struct Prowess {
    Fraction hit;
    /// The mean of one attack, misses included. A blow that slays outright counts as the monster's mean hit points.
    Fraction damage;
    /// The mean number of attacks that kill it, in hundredths. Empty if none can.
    std::optional<long> hundredths_to_kill;
};

Prowess prowess_of(const Melee& melee, Budget& budget);

} // namespace farlook::weapons
