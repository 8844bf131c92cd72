#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"

namespace farlook {

// Getting a charge out of a wand, to zap or to engrave.

enum class Charge : unsigned char { None, Spent, Wrested };

Charge draw_charge(Dice& dice, const Item& wand);

/// Whether a wand that has given a charge blows up.
bool backfires(Dice& dice, const Item& wand);

} // namespace farlook
