#pragma once

#include "model/chance/dice.h"
#include "model/game/game.h"
#include "model/game/item.h"

#include <compare>

/// How a new item comes to be enchanted, blessed or cursed.
namespace farlook {

struct NewCondition {
    int enchantment = 0;
    CurseStatus curse_status = CurseStatus::Uncursed;

    Phrase describe() const;
    auto operator<=>(const NewCondition&) const = default;
};

/// All that it depends on, so that kinds which are made alike can share the work.
struct ConditionRecipe {
    ConditionRecipe(const Game& game, const ItemKind& kind);

    ItemClass item_class;
    bool usually_cursed;
    bool enchanted_ring;
    int touched_one_in; ///< The chance of a plain blessing or curse; 0 for never.

    auto operator<=>(const ConditionRecipe&) const = default;
};

/// `experience_level` is hers when the level is made.
NewCondition new_condition(Dice& dice, const ConditionRecipe& recipe, int experience_level);

} // namespace farlook
