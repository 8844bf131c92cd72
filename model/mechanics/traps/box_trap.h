#pragma once

#include "model/mechanics/traps/trap.h"

namespace farlook {

/// The trap of a chest or large box goes off, unless her Luck makes it a dud. `destruction` is made for her.
TrapResult spring_box_trap(Dice& dice, const Character& her, const ItemDestruction& destruction);

/// A trapped door or tin explodes. It stuns her for as many turns as the damage that this gives.
int spring_booby_trap(Dice& dice, const Character& her, Fate& fate);

/// Whether that key, pick or card finds and disarms a lock's trap without fail.
bool is_magic_key(const Character& her, const Item& tool);
/// Whether she has a thing that does so when she untraps.
bool has_magic_key(const Character& her);

} // namespace farlook
