#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <set>

namespace farlook::sokoban {

/// Squares sort in reading order.
struct Square {
    int row = 0;
    int column = 0;

    auto operator<=>(const Square&) const = default;
};

enum class Ground : std::uint8_t {
    Floor,
    Door,       ///< She can open it, but takes no diagonal step into or out of it.
    Roller,     ///< A rolling boulder trap: a boulder pushed onto it rolls on to the first hole or wall.
    StairsDown, ///< A rolling boulder may fall down them.
};

struct Position {
    Square hero;
    std::set<Square> boulders;
    std::set<Square> holes; ///< Pits too. She cannot cross one until a boulder has filled it.

    bool operator==(const Position&) const = default;
};

struct Puzzle {
    std::map<Square, Ground> ground; ///< Every other square is wall.
    std::set<Square> exits;          ///< She has to reach one.
    Position position;
    /// Once no hole is left she may squeeze past a boulder, or break it, without cheating.
    bool rules_end_with_holes = false;
};

} // namespace farlook::sokoban
