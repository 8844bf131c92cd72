#pragma once

#include "model/mechanics/mauling/assault.h"
#include "model/mechanics/striking/melee.h"

namespace farlook {

/// How a monster's passive defence bears on a whole fight.
struct Retaliation {
    bool hurts = false;    ///< Her own attacks can cost her hit points.
    bool splashes = false; ///< They do when they touch it, and not hit or miss.
    bool twice = false;    ///< An attack of hers may be two blows, each with its own answer.
    /// Those blows do different damage, so that a count of the ones that touched it does not tell its wounds.
    bool blows_differ = false;
};

Retaliation retaliation_of(const Melee& melee, const Assailant& it);

bool touches(const Blow& blow);
/// Not below 0.
int after_blow(int hit_points, const Blow& blow);

} // namespace farlook
