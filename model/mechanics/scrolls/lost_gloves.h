#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

/// Her gloves are suddenly gone, which is fatal if she wields a cockatrice's corpse.
void lose_gloves(Dice& dice, const Character& her, Fate& fate);

} // namespace farlook
