#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

class Game;

constexpr std::size_t most_notes = 2000;

/// One line that read_note takes back: "T120 ruby potion is potion of healing because of a price of 133".
std::string note_text(const Note& note);
/// Also as a player types it: "ruby potion is healing or acid", "prayed". Throws BadInput, with an example.
Note read_note(const Game& game, std::string_view text);

/// A note a line.
std::string notebook_text(const std::vector<Note>& notes);
/// Replaces her notes. A line that is no note of this game is kept as a remark.
void set_notebook(Hero& hero, const Game& game, std::string_view text);

/// Adds it at her present turn, unless it has its own or is there already. Gives whether it did.
bool add_note(Hero& hero, const Game& game, Note note);
/// For what she typed. Throws BadInput if it is no note, or cannot be used.
void add_typed_note(Hero& hero, const Game& game, std::string_view text);

/// The later of her stated last prayer and those in her notebook.
std::optional<int> latest_prayer(const Hero& hero);
/// Those that have a turn and came after it, in order of time.
std::vector<const Note*> notes_since_prayer(const Hero& hero);

} // namespace farlook
