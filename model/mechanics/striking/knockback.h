#pragma once

#include "model/game/game.h"
#include "model/game/item.h"

namespace farlook {

/// Whether a physical attack of that kind can knock the defender back, unless something steadies it.
bool may_knock_back(const Game& game, const Species& attacker, AttackKind kind, const Item* weapon,
                    const Species& defender);
/// It then does so one time in so many.
int knockback_rarity(const Item* weapon);

} // namespace farlook
