#pragma once

#include "model/mechanics/fate.h"
#include "model/mechanics/harm/item_destruction.h"

namespace farlook {

bool is_at_home_in_lava(const Species& species);

struct Scorched {
    Fate fate;
    bool sinking = false;
    bool boots_burned = false;
    bool pack_burned = false; ///< Not followed once she has burned to death.
};

/// She steps onto lava. Throws Unsupported for a rider.
Scorched step_into_lava(Dice& dice, const Character& her, const ItemDestruction& destroy);

} // namespace farlook
