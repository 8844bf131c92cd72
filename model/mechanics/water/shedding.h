#pragma once

#include "model/chance/budget.h"
#include "model/chance/distribution.h"

#include <vector>

namespace farlook {

/// One inventory slot, as it counts in a struggle to get out of water.
struct Burden {
    long weight = 0;
    bool droppable = true;
};

/// How many slots a sinking hero lets go of before `excess` weight is gone; what can be dropped must weigh that much.
/// Each time the game picks one of the slots at random and, if that cannot be dropped, takes the last before it that
/// can, or else the first after it. Throws OverBudget if many such fixed slots lie scattered through a full pack.
Distribution<int> slots_shed(const std::vector<Burden>& pack, long excess, Budget& budget);

} // namespace farlook
