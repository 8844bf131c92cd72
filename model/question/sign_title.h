#pragma once

#include "model/text/phrase.h"

namespace farlook {

/// What she notices on engraving with a wand, for keys such as "ice-cubes+vanishes".
Phrase sign_title(const std::string& keys);

} // namespace farlook
