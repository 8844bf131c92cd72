#pragma once

#include "model/mechanics/generation/new_condition.h"

namespace farlook {

namespace setting {
constexpr Setting<bool> nothing_has_random_direction{"generation/nothing-has-random-direction"};
} // namespace setting

struct NewItem {
    NewCondition condition;
    const Artifact* artifact = nullptr;
    int quantity = 1;
    int charges = 0;
    bool poisoned = false;
    bool erodeproof = false;
    bool eroded = false;
    bool greased = false;
    bool locked = false;
    bool trapped = false;
};

int new_quantity(Dice& dice, const ItemKind& kind);
/// 0 for what has none.
int new_charges(Dice& dice, const Game& game, const ItemKind& kind);

/// What no wand of that kind exceeds, new or recharged.
int most_wand_charges(const Game& game, const ItemKind& kind);
/// The most that a new tool of that kind holds.
int most_new_tool_charges(const Game& game, const ItemKind& kind);

/// The rest of a random floor item of that kind. None of the `artifacts` that exist already is of this kind; without
/// that count it is known to be none.
NewItem new_item(Dice& dice, const Game& game, const ItemKind& kind, NewCondition condition,
                 std::optional<int> artifacts);

} // namespace farlook
