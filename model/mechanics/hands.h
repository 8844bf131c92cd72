#pragma once

#include "model/character/character.h"

// What curses keep her from doing with her hands.
namespace farlook {

/// Whether it would weld itself to her hand if she wielded it.
bool would_weld(const Item& item);
bool weapon_is_welded(const Character& her);
/// False if a welded weapon, alone or with a cursed shield, takes both.
bool has_free_hand(const Character& her);
/// Whether a curse keeps that worn ring on: its own, her gloves' or her weapon's.
bool ring_is_stuck(const Character& her, const Possession& ring);
/// The cursed thing that keeps her from putting anything on in that place; null if there is none.
const Possession* curse_in_the_way(const Character& her, Slot slot);

} // namespace farlook
