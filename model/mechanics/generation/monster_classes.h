#pragma once

#include "model/mechanics/generation/monster_odds.h"

#include <span>

/// A random monster of a given class.
namespace farlook {

/// The table as far as random monsters are drawn from it: without the player classes and the Quests' own monsters.
std::span<const Species> ordinary_species(const Game& game);
/// Neither unique, nor made only on purpose, nor genocided.
bool can_be_random(const Species& species, const MonsterOrigin& origin);
int difficulty_of(const Species& species);

/// Null stands for none being left.
Distribution<const Species*> class_member_odds(const Game& game, const MonsterOrigin& origin, char symbol);

} // namespace farlook
