#pragma once

#include "model/mechanics/potions/draught.h"

#include <functional>

namespace farlook {

/// Whether that potion of polymorph gives her the form that she asks for, without fail.
bool forces_choice_of_form(const Character& her, const Item& potion);

/// Those that an unsteered polymorph may give her, all equally likely.
std::vector<const Species*> random_forms(const Character& her);
/// Given that she takes a form at random.
Fraction chance_of_random_form(const Character& her, const std::function<bool(const Species&)>& wanted);

/// Whether she would choose her form, which in some games she cannot while stunned.
bool controls_polymorph(const Character& her);
/// Dragon armor, lycanthropy or a vampire's form decides what she becomes, and spares her system shock.
bool has_destined_form(const Character& her);

/// The one way in which being remade kills a hero who controls the polymorph.
bool remaking_takes_last_level(Dice& dice, const Character& her);

/// A polymorph from any cause. It is followed as far as system shock or the start of the new body. Throws BadInput
/// where her death would hang on what she cannot know. Returns the damage rolled for system shock, if any.
int polymorph_self(Dice& dice, const Character& her, Draught& result);

/// The same for one who has those hit points left, and tells only whether she lives.
Fate::End end_of_polymorph(Dice& dice, const Character& her, int hit_points);

/// What unholy water does to a lycanthrope in her own form, and holy water to one in the beast's. If she is asked,
/// she prefers the beast.
void take_beast_form(Dice& dice, const Character& her, Draught& result);
void leave_beast_form(Dice& dice, const Character& her, Draught& result);

} // namespace farlook
