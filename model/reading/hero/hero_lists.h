#pragma once

#include "model/reading/hero/hero.h"

/// A hero's spells, skills and discoveries: as the games list them, and as one line that a player can edit.
namespace farlook {

// Each of these takes a row of the game's list into the hero, and gives false for any other line.
/// "a - force bolt 1 attack 0% 100%"
bool read_spell_row(Hero& hero, const Game& game, std::string_view line);
/// "a - long sword [Basic]"
bool read_skill_row(Hero& hero, const Game& game, std::string_view line);
/// "basic skill with long sword", from the attributes screen.
bool read_skill_statement(Hero& hero, const Game& game, std::string_view statement);
/// "* scroll of identify (KIRJE)". A kind that she has only called something goes into her notebook.
bool read_discovery_row(Hero& hero, const Game& game, std::string_view line);

// The setters take what the texts give, with an empty text for "unknown", and throw BadInput.
/// "force bolt 12%, sleep forgotten"
std::string spells_text(const Hero& hero);
void set_spells(Hero& hero, const Game& game, const std::string& text);
/// "long sword: expert, riding: basic"
std::string skills_text(const Hero& hero);
void set_skills(Hero& hero, const Game& game, const std::string& text);
/// "potion of sleeping (ruby potion), luckstone (gray stone)"
std::string discoveries_text(const Hero& hero);
void set_discoveries(Hero& hero, const Game& game, const std::string& text);

/// In place of an earlier discovery of that kind.
void add_discovery(Hero& hero, Discovery discovery);
/// Leaves out the kinds that the line cannot be, given her discoveries and her notebook.
void narrow_by_discoveries(const Hero& hero, ItemLine& line);
/// Brings her items into agreement with her discoveries and her handedness.
void settle_items(const Game& game, Hero& hero);

} // namespace farlook
