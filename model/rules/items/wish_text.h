#pragma once

#include "model/mechanics/generation/wishing.h"

namespace farlook::rules {

/// Throws BadInput for "text" if it is not a wish that the rule can answer.
Wish read_wish(const Game& game, const std::string& text);

} // namespace farlook::rules
