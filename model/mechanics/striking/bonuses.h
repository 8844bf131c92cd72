#pragma once

#include "model/character/character.h"

namespace farlook {

/// What her skill adds, in riding too, for a weapon or with null for bare hands. `in_hand` is false for what she
/// throws.
int skill_to_hit(const Character& her, const Item* weapon, bool in_hand);
int skill_damage(const Character& her, const Item* weapon, bool in_hand);
/// How many of five hits with it from the saddle are jousts.
int jousts_in_five(const Character& her, const Item& lance);

int dexterity_to_hit(const Character& her);
int strength_to_hit(const Character& her);
int strength_damage(const Character& her);
/// Her level or her form's, her rings and an elf's hatred of orcs, which count for blows and missiles alike.
int general_to_hit(const Character& her, const Species& species);

} // namespace farlook
