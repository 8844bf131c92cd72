#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

/// The most that an overcharged wand can hurt her. `charges` includes what it was about to gain.
int most_harm_of_overcharged_wand(const Character& her, const ItemKind& wand, int charges);

/// Such a wand explodes in her hands.
void explode_overcharged_wand(Dice& dice, const Character& her, Fate& fate, const ItemKind& wand, int charges);

} // namespace farlook
