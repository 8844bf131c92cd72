#pragma once

#include "model/mechanics/generation/new_condition.h"

#include <map>

namespace farlook::prices {

/// What a random item is likely to be, before anything is known of its price.
class ItemGeneration {
public:
    explicit ItemGeneration(const Game& game) : game_(&game) {}

    /// The chance that a random item outside Gehennom, deep enough for every gem, is of that kind.
    Fraction share(const ItemKind& kind) const;
    const Distribution<NewCondition>& conditions(const ItemKind& kind) const;
    bool is_usually_cursed(const ItemKind& kind) const { return ConditionRecipe(*game_, kind).usually_cursed; }

private:
    const Game* game_;
    mutable std::map<ItemClass, Distribution<const ItemKind*>> kinds_;
};

} // namespace farlook::prices
