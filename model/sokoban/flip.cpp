#include "model/sokoban/flip.h"

#include <algorithm>

namespace farlook::sokoban {

namespace {

/// One past the last row and column of the walls around the ground.
Square extent_of(const Puzzle& puzzle) {
    Square extent;
    for (const auto& [square, ground] : puzzle.ground) {
        extent = {std::max(extent.row, square.row + 2), std::max(extent.column, square.column + 2)};
    }
    return extent;
}

} // namespace

Puzzle flipped(const Puzzle& puzzle, Flips flips) {
    const Square extent = extent_of(puzzle);
    const auto image = [&](Square square) {
        return Square{flips.vertical ? extent.row - 1 - square.row : square.row,
                      flips.horizontal ? extent.column - 1 - square.column : square.column};
    };
    const auto images = [&](const std::set<Square>& squares) {
        std::set<Square> result;
        for (const Square square : squares) {
            result.insert(image(square));
        }
        return result;
    };
    const Position& position = puzzle.position;
    Puzzle result{.exits = images(puzzle.exits),
                  .position = {image(position.hero), images(position.boulders), images(position.holes)},
                  .rules_end_with_holes = puzzle.rules_end_with_holes};
    for (const auto& [square, ground] : puzzle.ground) {
        result.ground.emplace(image(square), ground);
    }
    return result;
}

std::string flipped(std::string_view moves, Flips flips) {
    constexpr std::string_view keypad = "ykuh.lbjn";
    std::string result;
    for (const char key : moves) {
        const std::size_t row = keypad.find(key) / 3;
        const std::size_t column = keypad.find(key) % 3;
        result += keypad.at(3 * (flips.vertical ? 2 - row : row) + (flips.horizontal ? 2 - column : column));
    }
    return result;
}

} // namespace farlook::sokoban
