#pragma once

#include "model/mechanics/potions/draught.h"
#include "model/question/scenario.h"

namespace farlook::rules {

// How the result of a potion is reported.

std::vector<Event> potion_events();
std::vector<Quantity> potion_values();
Outcome potion_outcome(const Character& her, const Draught& draught);

} // namespace farlook::rules
