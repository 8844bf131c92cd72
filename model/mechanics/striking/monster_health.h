#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/character/monster.h"

/// A monster's level and hit points.
namespace farlook {

/// The level of a new monster of that species.
int new_monster_level(const Species& species, int difficulty, int experience_level);
/// Its stated level, or else the highest that a new one can have where she is.
int level_of(const Character& her, const Monster& foe);

/// Whether it is an elemental, and she is on its Plane. Throws Unsupported if she has not said which Plane she is on.
bool is_on_its_own_plane(const Character& her, const Species& species);

/// The hit points of a new monster of that level.
Distribution<int> new_hit_points(const Character& her, const Species& species, int level);
/// Its stated hit points, or else those of a new one of its level.
Distribution<int> hit_points_of(const Character& her, const Monster& foe);
int roll_hit_points(Dice& dice, const Character& her, const Monster& foe);

/// The hit points that go with one level, when a monster of that level is drained.
int roll_hit_points_of_level(Dice& dice, const Game& game, const Species& species, int level);

} // namespace farlook
