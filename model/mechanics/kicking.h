#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/text/phrase.h"

namespace farlook {

/// What keeps her from kicking anything, as "your legs are wounded"; empty if nothing does.
Phrase bar_to_kicking(const Character& her);

/// The die of damage for kicking what does not give.
int stubbing_die(const Character& her);
/// Whether that wounds her leg too.
bool wounds_leg(Dice& dice);

} // namespace farlook
