#pragma once

#include "model/character/character.h"
#include "model/text/fraction.h"

/// Whether she can run from a monster, or scare it.
namespace farlook::threats {

/// Her mean movement points a turn, to set against a species' speed.
Fraction mean_speed(const Character& her);

/// In its own shape, while it can see.
bool fears_elbereth(const Game& game, const Species& species);

} // namespace farlook::threats
