#pragma once

#include "model/character/character.h"

namespace farlook {

/// Her value for a key of the hero, as it would be typed, with items by their letters. Empty for none.
std::string shown_value(const Character& her, std::string_view key);

} // namespace farlook
