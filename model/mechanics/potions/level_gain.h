#pragma once

#include "model/mechanics/harm/health.h"

namespace farlook {

constexpr int highest_experience_level = 30;

/// Raises her hit points and their maximum, or her form's, for so many levels. At the highest level she still gains.
void gain_level_hit_points(Dice& dice, const Character& her, Health& health, int levels);

/// What so many levels add to her energy and its maximum.
int gain_level_energy(Dice& dice, const Character& her, const Health& health, int levels);

} // namespace farlook
