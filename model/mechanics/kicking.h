#pragma once

#include "model/character/character.h"
#include "model/text/phrase.h"

namespace farlook {

/// What keeps her from kicking anything, as "your legs are wounded"; empty if nothing does.
Phrase bar_to_kicking(const Character& her);

} // namespace farlook
