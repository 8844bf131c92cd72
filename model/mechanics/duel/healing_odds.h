#pragma once

#include "model/chance/weight.h"
#include "model/mechanics/duel/duel_end.h"
#include "model/mechanics/duel/pace.h"

#include <utility>
#include <vector>

namespace farlook {

/// All the chances in a fight with a monster that heals a hit point each turn, and does not answer her blows.
struct HealingFight {
    /// The movement points that one of them is given.
    struct Movement {
        Distribution<int> at_first;
        Distribution<int> a_turn;
    };

    long turns;
    const Pace& pace;
    Movement her_movement;
    Movement its_movement;
    int her_hit_points;
    Distribution<int> its_hit_points; ///< Which are its maximum too.
    Distribution<int> attack;
    /// For each phase, from 0: what its round takes, and the phase that follows.
    std::vector<Distribution<std::pair<int, std::size_t>>> rounds;
};

/// Of the fights that she would win if it did not heal, how they end since it does. With the same rolls, healing
/// changes the end of no other fight.
Bounded<Survivors> what_healing_makes_of_wins(const HealingFight& fight, bool may_round, Budget& budget);

} // namespace farlook
