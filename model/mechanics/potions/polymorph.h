#pragma once

#include "model/mechanics/potions/draught.h"

namespace farlook {

/// Whether a polymorph that nothing steers fails, and shocks her.
bool suffers_system_shock(Dice& dice, int constitution);

/// A polymorph from any cause. It is followed as far as system shock or the start of the new body. Throws BadInput
/// where her death would hang on what she cannot know.
void polymorph_self(Dice& dice, const Character& her, Draught& result);

/// What unholy water does to a lycanthrope in her own form, and holy water to one in the beast's. If she is asked,
/// she prefers the beast.
void take_beast_form(const Character& her, Draught& result);
void leave_beast_form(const Character& her, Draught& result);

} // namespace farlook
