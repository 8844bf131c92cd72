#pragma once

#include "model/mechanics/harm/item_destruction.h"

/// Which stacks fire, cold or shock strikes, in games where the damage limits that.
namespace farlook {

/// How many of so many stacks are struck.
int roll_stack_limit(Dice& dice, const Exposure& exposure, int stacks);

/// The game lists the first `limit` stacks, and each later one may take a random place in the list.
std::vector<const Possession*> struck_in_order(Dice& dice, const std::vector<const Possession*>& stacks, int limit);

/// The same seen from the end of the pack, with `picks` places left: a stack stays listed if it took one of the
/// places that no later stack did.
bool is_struck(Dice& dice, std::size_t index, int picks, int limit);

} // namespace farlook
