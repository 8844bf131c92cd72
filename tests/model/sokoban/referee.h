#pragma once

#include "model/sokoban/solver/puzzle.h"

#include <string>
#include <string_view>
#include <vector>

namespace farlook::test {

/// Plays Sokoban on a picture, by the games' rules. It shares no code with the solver.
struct Referee {
    /// '0' is a boulder, '^' a hole and '~' a rolling boulder trap. She starts on '@', or else on '>'.
    explicit Referee(std::vector<std::string> picture);

    /// False, with nothing changed, for a move that fails or cheats.
    bool move(char key);
    bool wins_with(std::string_view keys);
    bool is_out() const;
    /// By trying every move in every position.
    bool can_win() const;

    /// As the game shows it.
    std::vector<std::string> screen() const;
    Referee mirrored(bool horizontally, bool vertically) const;
    sokoban::Puzzle puzzle() const;

    auto operator<=>(const Referee&) const = default;

    std::vector<std::string> ground;
    std::vector<std::string> things;
    int x = 0;
    int y = 0;
};

struct RealLevel {
    std::string game;
    std::string layout;
    Referee start;
};

/// As the running games made them.
const std::vector<RealLevel>& real_levels();
const Referee& real_level(std::string_view game, std::string_view layout);

} // namespace farlook::test
