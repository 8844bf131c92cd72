#pragma once

// The levels in her notebook that every dungeon has at most once. Keys are those of `landmarks`.

#include "model/reading/hero/hero.h"

namespace farlook {

class Game;

/// Notes the level that a row of the overview tells of, if any: "Oracle of Delphi.", under "Level 7:".
void note_overview_row(const Game& game, Hero& hero, std::string_view row, int depth);

/// By her latest note of it.
std::optional<int> noted_depth(const Hero& hero, std::string_view key);
/// As `read_finds` takes them: "oracle 7, rogue 16".
std::string noted_landmarks(const Hero& hero);
/// The key of the special level on which she stands; empty if her notes do not tell.
std::string_view noted_level_here(const Hero& hero);
/// Whether nobody can teleport on that one, or she is on the Quest's first level, where nobody can either.
bool noted_level_forbids_teleporting(const Hero& hero);

} // namespace farlook
