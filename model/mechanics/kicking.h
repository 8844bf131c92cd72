#pragma once

#include "model/character/character.h"

namespace farlook {

/// What keeps her from kicking anything, as "your legs are wounded"; empty if nothing does.
std::string bar_to_kicking(const Character& her);

} // namespace farlook
