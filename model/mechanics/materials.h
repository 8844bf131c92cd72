#pragma once

#include "model/game/game.h"

/// What an item's material lets happen to it. These say nothing of its class: a scroll is flammable.
namespace farlook {

bool is_corrodible(const ItemKind& kind);
bool is_flammable(const Game& game, const ItemKind& kind);
bool is_rottable(const Game& game, const ItemKind& kind);
/// Glass armor, in games where it cracks.
bool is_crackable(const Game& game, const ItemKind& kind);
/// Any of the above.
bool is_damageable(const Game& game, const ItemKind& kind);

/// Whether a helmet of that kind takes the force of a blow from above.
bool is_hard_helmet(const Game& game, const ItemKind& kind);

/// A weapon, a weapon-tool, armor, the ball or the chain: the games' erosion_matters, in those that have it.
bool erosion_matters(const ItemKind& kind);

} // namespace farlook
