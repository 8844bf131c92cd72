#pragma once

#include "model/character/character.h"
#include "model/reading/hero/hero.h"

/// What follows from a paste, though it does not say so.
namespace farlook {

/// Enlightenment cannot show an intrinsic behind what her gear or form gives too, so she keeps an innate one.
void keep_hidden_intrinsics(const Game& game, CharacterSheet& sheet);
/// The status line shows no depth in some branches, and none of them is near the surface.
int usual_depth(std::string_view branch, int otherwise);
/// The status line does not name her race, but a Constitution of 20 is no human's.
void suppose_race(const Hero& hero, const Game& game, CharacterSheet& sheet);
/// The rates of failure in her spell list tell her skill in a school. Where several fit, she has the least.
void infer_spell_skills(const Hero& hero, const Game& game, CharacterSheet& sheet);

} // namespace farlook
