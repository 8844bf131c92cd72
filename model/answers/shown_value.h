#pragma once

#include "model/question/given.h"

namespace farlook {

/// Her value for a key of the hero, as it would be typed, with items by their letters. Empty for none.
std::string shown_value(const Character& her, std::string_view key);

/// What a pasted hero says for those of the scenario's keys that were not typed; lists apart.
Settings hero_figures(const Given& given);

} // namespace farlook
