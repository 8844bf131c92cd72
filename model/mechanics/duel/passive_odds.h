#pragma once

#include "model/chance/attrition.h"
#include "model/chance/schedule.h"
#include "model/mechanics/duel/duel_end.h"
#include "model/mechanics/duel/retaliation.h"

namespace farlook {

/// All the chances in a fight with a monster that answers her blows.
struct PassiveFight {
    long turns;
    const chain::Schedule& schedule; ///< She is its first side.
    Retaliation retaliation;
    Distribution<Blows> attack;
    Distribution<int> its_hit_points;
    /// Her hit points. Its answers are the plain steps, and its rounds the phased ones.
    Stock hers;
};

Bounded<DuelEnd> odds_of(const PassiveFight& fight, bool may_round, Budget& budget);

} // namespace farlook
