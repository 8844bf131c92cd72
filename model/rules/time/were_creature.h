#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

/// "monster": a werewolf, werejackal or wererat.
Parameter were_creature_parameter();
/// "shape": human or animal.
Parameter were_shape_parameter();

/// What the player sees when it takes that shape.
std::string shape_change_message(const Species& were, bool to_animal);

} // namespace farlook::rules
