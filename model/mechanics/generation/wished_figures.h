#pragma once

#include "model/chance/dice.h"
#include "model/game/game.h"

#include <optional>

/// How much of the numbers in a wish is granted.
namespace farlook {

int wished_quantity(Dice& dice, const Game& game, const ItemKind& kind, int count);

/// `own` is the enchantment of the random object from which the wish starts.
int wished_enchantment(Dice& dice, int asked, int own, bool unlucky);

/// For a wand or a tool that has charges.
int wished_charges(Dice& dice, const Game& game, const ItemKind& kind, std::optional<int> asked);

} // namespace farlook
