#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

#include <optional>

namespace farlook {

/// Whether she uses a weapon in a way that it was not made for, such as a bow as a club.
bool is_misused(const Character& her, const Item& weapon, bool thrown);
int roll_misused_damage(Dice& dice, const Character& her, const Item& weapon, const Species& species, bool thrown);

/// The damage of a thing that is no weapon. Empty if it is so soft that not even the least point is dealt.
std::optional<int> roll_object_damage(Dice& dice, const Game& game, const Item& item, const Species& species);

} // namespace farlook
