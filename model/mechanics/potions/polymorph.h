#pragma once

#include "model/mechanics/potions/draught.h"

#include <functional>

namespace farlook {

/// Dragon armor, lycanthropy or a vampire's form decides what she becomes.
bool has_destined_form(const Character& her);

/// Whether that potion of polymorph gives her the form that she asks for, without fail.
bool forces_choice_of_form(const Character& her, const Item& potion);

/// Given that she takes a form at random.
Fraction chance_of_random_form(const Character& her, const std::function<bool(const Species&)>& wanted);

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
