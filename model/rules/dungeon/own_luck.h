#pragma once

#include "model/character/gear.h"
#include "model/question/given.h"

namespace farlook::rules {

/// Total Luck, in the two parts that some rules tell apart.
struct LuckParts {
    int own = 0;
    int from_items = 0;
};

/// From `luck` and the luck items in `carrying`. Refuses a total that those items cannot give.
LuckParts luck_parts(const Given& given);

} // namespace farlook::rules
