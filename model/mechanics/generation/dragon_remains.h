#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

#include <optional>

namespace farlook::setting {
constexpr Setting<Words> kinds_with_own_odds{"kill-dragon/kinds-with-own-odds"};
} // namespace farlook::setting

namespace farlook {

/// The N of "one in N" for scales, 0 for never, or nothing for a dragon that is too young. The first word of a dragon's
/// name, or her role, has odds of its own if a setting lists it. Throws BadInput for a monster that is no such dragon.
std::optional<int> scale_odds(const Character& her, const Species& dragon, bool revived);
bool dragon_leaves_corpse(Dice& dice, const Species& dragon);

} // namespace farlook
