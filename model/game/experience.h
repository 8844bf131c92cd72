#pragma once

#include "model/game/game.h"

#include <optional>

namespace farlook {

/// The citation of the game's formula.
inline constexpr std::string_view experience_citation = "experience/rule";

/// The level at which the monster is made, before depth and the hero's level count. In the game's table, a level over
/// 49 stands for hit points. Nothing for such a monster in a game whose rule has not been read.
std::optional<int> level_in_play(const Game& game, const Species& species);

/// The points for killing a monster of that level which wears nothing and was neither revived nor cloned. An eel is
/// worth far less to a hero who can breathe under water. Nothing for a game whose formula has not been read.
std::optional<int> kill_experience(const Game& game, const Species& species, int level, bool amphibious = false);

} // namespace farlook
