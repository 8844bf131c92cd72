#pragma once

#include "tests/bench/measure.h"

namespace farlook::bench {

/// The cost of `map --solve` from the start, for the level on which it is highest.
Cost sokoban_start_cost();
/// The median time and the highest memory over positions in mid-level, three for each level of 5.0.0.
Cost sokoban_mid_level_cost();

} // namespace farlook::bench
