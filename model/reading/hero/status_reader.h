#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Reads the status lines at the foot of the screen.
class StatusReader {
public:
    StatusReader(const Game& game, Hero& hero) : game_(game), hero_(hero) {}

    /// Gives what was not understood, or nothing. A line that a menu `covers` lacks its end, and maybe its last word's.
    std::string read(std::string_view line, bool covered = false, bool last_word_cut = false);
    /// A status line without the usual labels: the third of three, or a row of the side panel. False for any other.
    bool read_unlabelled(std::string_view line);
    /// Works out role, gender or form from the title, which needs both lines. False if she is in a form that is not
    /// known.
    bool finish();

private:
    void read_title(std::string_view text);
    std::string_view read_place(std::string_view line);
    std::string read_words(std::vector<std::string> words);
    void drop_optional_fields(std::vector<std::string>& words) const;
    bool read_word(const std::string& word);
    void take_role_from_rank();

    const Game& game_;
    Hero& hero_;
    std::string title_;
    std::optional<bool> polymorphed_; ///< Unset until a level or hit dice are shown.
};

/// As Hero::plane has it, from the game's name for a level: "Plane of Fire". Empty for any other level.
std::string plane_named_in(std::string_view text);
/// As Hero::quest_level has it, from the figure that the game gives for a level of that branch.
std::optional<int> quest_level_in(std::string_view branch, std::string_view figure);

} // namespace farlook
