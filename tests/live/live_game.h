#pragma once

#include "tests/live/playground.h"
#include "tests/live/terminal.h"

namespace farlook::test {

/// What the game printed, with its terminal codes.
struct Transcript {
    std::string text;

    bool has(std::string_view words) const { return text.find(words) != std::string::npos; }
};

/// A new level 1 Valkyrie in wizard mode, in the playground's corridor on turn 1. She declines to die.
class LiveGame {
public:
    /// The game's clock stands still at `when`, which is written 2026-12-24T23:00.
    LiveGame(const Playground& playground, const std::string& when);
    ~LiveGame();
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;

    const Transcript& greeting() const { return greeting_; }

    /// Types one whole command, and gives all that follows until the game is ready for another.
    Transcript act(const std::string& keys);
    /// For a command that asks a question only after some messages.
    Transcript act(const std::string& keys, std::string_view question, const std::string& reply);
    /// Gives the new item's inventory letter.
    char wish(const std::string& item);
    /// Makes the level anew, which takes no game time.
    void reset_level() { act("#wizmakemap\n"); }
    /// Takes a turn, and keeps the hero from hunger for thousands.
    void stave_off_hunger();

private:
    Transcript read_past_pauses(std::string_view goal, const std::string& probe);

    Terminal terminal_;
    Transcript greeting_;
};

} // namespace farlook::test
