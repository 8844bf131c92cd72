#pragma once

#include "model/mechanics/traps/trap.h"

namespace farlook {

bool spins_webs(const Character& her);

/// A try at disarming that trap in the floor succeeds one time in this many. It is easier if it is her `own`.
int roll_disarming_odds(Dice& dice, const Character& her, TrapKind kind, bool own);

} // namespace farlook
