#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Reads the status lines at the foot of the screen.
class StatusReader {
public:
    StatusReader(const Game& game, Hero& hero) : game_(game), hero_(hero) {}

    static bool is_status_line(std::string_view line);
    /// Gives what was not understood, or nothing. The last word of a line that a menu `overlays` may be cut short.
    std::string read(std::string_view line, bool overlaid);
    /// Works out role, gender or form from the title, which needs both lines.
    void finish();

private:
    void read_title(std::string_view text);
    bool read_word(const std::string& word);
    void take_role_from_rank();

    const Game& game_;
    Hero& hero_;
    std::string title_;
    bool polymorphed_ = false;
};

} // namespace farlook
