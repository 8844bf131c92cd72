#pragma once

#include "model/reading/following/hero_tracker.h"
#include "model/reading/terminal/terminal_screen.h"

#include <exception>

namespace farlook {

/// Keeps a hero up to date from what a game writes to its terminal.
class Follower : public HeroTracker {
public:
    Follower(const Knowledge& knowledge, Start start);

    /// Output may be split anywhere; `pauses` says that the game may be waiting after it. Throws BadInput if the
    /// opening screen names a game that Farlook does not know.
    void write(std::string_view output, bool pauses);
    /// The game's screen as it stands.
    std::string screen_text() const;

private:
    void look();

    TerminalScreen screen_;
    std::exception_ptr failure_; ///< Cannot be thrown through libvterm.
    std::vector<std::u32string> text_rows_;
    std::vector<ScreenLine> status_;
    bool has_plain_status_ = false;
    bool has_open_border_ = false;
};

} // namespace farlook
