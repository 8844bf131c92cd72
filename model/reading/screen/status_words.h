#pragma once

#include "model/game/game.h"

/// The vocabulary of the status lines.
namespace farlook {

/// Whether it has a figure that only the status lines label so, such as "HP:".
bool is_status_line(std::string_view line);

/// "HP:12(18)" for the side panel's "Hitpoints : 12 (18)". Empty for any other line.
std::string side_panel_field(std::string_view line);

/// "confused", "burdened", "hungry" and the rest.
std::vector<std::string> condition_names();
/// The condition for which a word of the status line stands: "confused" for "Conf" or "Cf". Empty for other words.
std::string_view condition_named(std::string_view word);

// What optional fields after the conditions show: "2H-Sword", "GCA+", "Stairs", and "5.0.0" or the hours played.
bool is_gear_word(const Game& game, std::string_view word);
bool is_terrain_word(std::string_view word);
bool is_version_or_clock(std::string_view word);

} // namespace farlook
