#pragma once

#include "model/mechanics/fate.h"
#include "model/mechanics/water/site.h"

namespace farlook {

struct Immersed {
    Fate fate;
    bool sinking = false; ///< Alive, but stuck in lava.
};

/// Whether she outlives finding herself in that water or lava, and no more of it.
Immersed end_of_immersion(Dice& dice, const Character& her, const Site& site, bool has_shore);

} // namespace farlook
