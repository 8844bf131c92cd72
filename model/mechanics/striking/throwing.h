#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// Made to be thrown, as a dagger is and a sword is not.
bool is_throwing_weapon(const ItemKind& kind);

/// How many of the stack she throws at once.
int roll_shots(Dice& dice, const Character& her, const Item& stack);

struct Reach {
    int range = 1;
    int recoil = 0; ///< The squares that a levitating hero is pushed back.
};
Reach reach_of(const Character& her, const Item& missile);

/// Mjollnir for a Valkyrie, and a wielded aklys.
bool comes_back(const Character& her, const Item& missile);
/// The chance that a missile that hits is destroyed.
Fraction breakage(const Character& her, const Item& missile);

} // namespace farlook
