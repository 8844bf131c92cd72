#pragma once

#include "model/game/game.h"

#include <initializer_list>
#include <string_view>

namespace farlook {

bool is_species_among(const Species& species, std::initializer_list<std::string_view> names);

/// Whether, in this game, it leaves a glob instead of a corpse.
bool leaves_glob(const Game& game, const Species& species);
/// The entry of that name whose corpse or glob exists: for a were-creature, the human one. Null if there is none.
const Species* find_edible_remains(const Game& game, std::string_view name);

/// Zombies, mummies and vampires leave an old corpse of what they once were.
std::string name_in_life(const Species& species);
/// How old its corpse is at the moment that it dies.
int age_at_death(const Game& game, const Species& slain);

} // namespace farlook
