#pragma once

#include "model/chance/dice.h"
#include "model/game/game.h"

/// NetHack's own kinds of random number.
namespace farlook {

/// The games' rnl: 0 to sides - 1, pulled towards 0 by good Luck and away from it by bad.
Distribution<int> luck_biased(const Game& game, int sides, int luck);
/// Whether that roll comes out below `limit`, as two branches.
bool luck_roll_below(Dice& dice, const Game& game, int sides, int luck, int limit, const Why& why);

/// The games' rne: 1, and one more for each further success of 1 in `odds`, up to a cap that grows with experience.
Distribution<int> escalating(int odds, int experience_level);

/// The games' rnz: `typical` multiplied or divided by a long-tailed factor. Computed once for each cap.
const Distribution<int>& long_tailed(int typical, int experience_level);

} // namespace farlook
