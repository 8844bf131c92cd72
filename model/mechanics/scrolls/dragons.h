#pragma once

#include "model/game/game.h"

/// Which dragon goes with which armor.
namespace farlook {

bool is_dragon_scales(const ItemKind& kind);
/// Null for what has no such counterpart.
const ItemKind* mail_made_from(const Game& game, const ItemKind& scales);
const ItemKind* shield_made_from(const Game& game, const ItemKind& scales);
const ItemKind* scales_of(const Game& game, const Species& dragon);
const Species* dragon_of(const Game& game, const ItemKind& armor);

/// Its name goes with another breath and other resistances in each play.
bool has_shuffled_name(const Species& species);
/// An adult or baby dragon of a color, as against the other monsters that share their letter.
bool is_colored_dragon(const Species& species);

} // namespace farlook
