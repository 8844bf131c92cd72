#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

constexpr int least_satiated = 1001;
/// A meal that she began Satiated chokes her when her nutrition reaches this.
constexpr int choking_nutrition = 2000;

/// What a whole corpse, or the quarter that rot leaves, adds to her nutrition.
struct Portion {
    int first_bite = 0;
    int all = 0;
};
Portion portion_of(const Species& species, bool rotten);

/// She dies, unless she is lucky or needs no air.
void choke(Dice& dice, const Character& her, Fate& fate);

} // namespace farlook
