#pragma once

#include "model/question/scenario.h"

/// For the questions whose other events and values stop where a polymorph starts.
namespace farlook::rules {

Event fatal_polymorph();
/// Records that event, or a saved life, for a hero who has those hit points left.
void risk_polymorph(Dice& dice, const Character& her, int hit_points, Outcome& outcome);

} // namespace farlook::rules
