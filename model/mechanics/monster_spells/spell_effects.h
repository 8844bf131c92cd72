#pragma once

#include "model/mechanics/monster_spells/spell_choice.h"

namespace farlook {

/// What a spell that it has got off does to her. The assault's attack is its spell attack.
void suffer_spell(Assault& assault, MonsterSpell spell);

/// Whether a curse on random things in her pack curses or unblesses any.
bool curses_an_item(Dice& dice, const Character& her);

} // namespace farlook
