#pragma once

#include "model/mechanics/fate.h"

/// In some games an artifact that is at odds with her blasts each new body. Whether that kills her hangs on hit points
/// that she cannot know, so a change is followed only where it cannot. These throw BadInput otherwise. `hit_points` are
/// those that she has left.
namespace farlook {

/// The blast may end the form, and then go on against her own body.
void check_outlives_blast_in_form(Dice& dice, const Character& her, int hit_points);
/// A dragon that she merges into has hit points enough for most blasts.
void check_outlives_blast_as_dragon(Dice& dice, const Character& her, const Species& dragon, int hit_points);
/// For one who is remade at that level.
void check_outlives_blast_remade(Dice& dice, const Character& her, int hit_points, int level);

} // namespace farlook
