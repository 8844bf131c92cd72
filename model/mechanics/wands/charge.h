#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"
#include "model/mechanics/fate.h"

namespace farlook {

// Getting a charge out of a wand, to zap or to engrave.

enum class Charge : unsigned char { None, Spent, Wrested };

Charge draw_charge(Dice& dice, const Item& wand);

/// Whether a wand that has given a charge blows up.
bool backfires(Dice& dice, const Item& wand);

/// What that does to her, when she zaps it. `wand` is as it was before it gave the charge.
void suffer_backfire(Dice& dice, const Character& her, Fate& fate, const Item& wand);

/// Some games let no form without hands zap.
bool can_zap(const Character& her);

} // namespace farlook
