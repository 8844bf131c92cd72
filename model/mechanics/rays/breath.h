#pragma once

#include "model/mechanics/rays/ray.h"

namespace farlook {

/// What one breath of that attack is made of. Some monsters choose anew each time.
DamageKind roll_breath(Dice& dice, DamageKind attack);

} // namespace farlook
