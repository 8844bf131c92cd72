#pragma once

#include "model/mechanics/fate.h"

#include <functional>

namespace farlook {

/// Whether only her form lets her hold the cockatrice's corpse that is in her bare hand.
bool is_stoned_by_reverting(const Character& her);

/// What harm does to her own body, once she is forced out of her form. A paste does not tell that body's hit points,
/// so the answer is only whether she dies.
Fate::End end_in_own_form(const Character& her, const std::function<void(const Character&, Fate&)>& harm);

} // namespace farlook
