#pragma once

#include "model/mechanics/mauling/assault.h"
#include "model/text/phrase.h"

#include <string>

namespace farlook::rules {

/// A few sentences on what one attack of hers and one round of the monster's do, and where to ask for more.
Phrase round_each_way(const Character& her, const Monster& foe, Hour hour);

} // namespace farlook::rules
