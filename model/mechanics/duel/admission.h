#pragma once

#include "model/character/character.h"
#include "model/character/monster.h"
#include "model/text/phrase.h"

#include <string>

namespace farlook {

/// Why a fight between these two is more than an exchange of damage, as a clause: "it casts spells". Empty if it is
/// not, so that a Duel can follow it.
Phrase objection_to_duel(const Character& her, const Monster& foe);

} // namespace farlook
