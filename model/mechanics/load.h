#pragma once

#include "model/character/character.h"

/// What things weigh, and how much she can carry.
namespace farlook {

/// With `contents` the weight of what is inside.
long stack_weight(const Game& game, const Item& item, long contents = 0);
/// With all that it is known to hold.
long possession_weight(const Game& game, const Possession& item);
/// What it adds to her load: a giant does not feel a boulder.
long burden_of(const Character& her, const Possession& item);
/// Her pack and her gold.
long load_of(const Character& her);

/// What she can carry unburdened when she stands on the ground.
long capacity_on_foot(const Character& her);
/// The same, with levitation counted.
long capacity_of(const Character& her);
Encumbrance encumbrance_under(long load, long capacity);
/// As her status line or the question says, or else by her load.
Encumbrance encumbrance_of(const Character& her);

/// The Strength that a strong form gives.
Strength strength_of_form(const Game& game, const Species& form);

} // namespace farlook
