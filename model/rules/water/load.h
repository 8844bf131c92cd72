#pragma once

#include "model/mechanics/load.h"
#include "model/rules/common/abilities.h"

/// What a hero carries, and how much they can.
namespace farlook::rules {

/// One inventory slot, as it counts in a struggle to get out of water.
struct Burden {
    long weight = 0;
    bool droppable = true;
};

/// False for what takes too long to remove, and for what a curse holds fast.
bool can_be_shed(const Item& item);

/// Strength as it counts for carrying: 18/01 to 18/** and 19 to 21 all count as 19 to 21.
int carrying_strength(int strength, int percentile);
/// The carrying strength that becoming a strong monster gives.
int strong_form_strength(const Game& game, const Species& form);

/// The most that a hero on their feet carries unburdened. `form` may be null.
long carrying_capacity(const Game& game, int strength, int constitution, const Species* form, int wounded_legs);

} // namespace farlook::rules
