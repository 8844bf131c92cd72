#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// Against fire, cold, shock, acid or disintegration; Property::None for any other damage.
Property resistance_against(DamageKind kind);

/// Whether her gear keeps one such harm off her things, as it does only in some games.
bool pack_is_shielded(Dice& dice, const Character& her, DamageKind kind);

} // namespace farlook
