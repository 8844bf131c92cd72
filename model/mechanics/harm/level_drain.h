#pragma once

#include "model/mechanics/harm/health.h"

namespace farlook {

bool resists_level_drain(const Character& her);

/// Whether losing a level at level 1 kills: it does if a monster or a weapon drains it, and not if her god does.
enum class LastLevel : bool { Spared, Fatal };

/// Takes an experience level and the hit points that went with it, unless she resists; says whether it did. The
/// energy that goes too is left out.
bool drain_level(Dice& dice, const Character& her, Health& health, LastLevel last = LastLevel::Fatal);

/// The hit points that her own body gains on leaving that level.
int roll_worth_of_level(Dice& dice, const Character& her, const Health& health, int level, const Why& why);

/// The lowest maximum that a body of that level can be rolled with.
int least_hit_points_at(const Character& her, int level, int constitution);

} // namespace farlook
