#pragma once

#include "model/character/character.h"
#include "model/character/monster.h"

namespace farlook {

/// Throws BadInput if she cannot attack with what she wields, and Unsupported if Farlook does not know what it does.
void check_melee(const Character& her, const Monster& foe);

} // namespace farlook
