#pragma once

#include "model/sokoban/solver/cells.h"
#include "model/sokoban/solver/puzzle.h"

#include <array>
#include <string_view>
#include <vector>

namespace farlook::sokoban {

/// An index into `direction_keys`. Only the first four push; a direction's opposite differs in the lowest bit.
using Direction = unsigned;
constexpr std::string_view direction_keys = "hlkjynub";
constexpr std::array<Direction, 4> straight_directions{0, 1, 2, 3};
constexpr Direction opposite(Direction direction) {
    return direction ^ 1U;
}
Square beside(Square square, Direction direction);

struct State {
    Cells boulders;
    Cells holes;
    Cell hero = wall;

    bool operator==(const State&) const = default;
};

struct StateHash {
    std::size_t operator()(const State& state) const { return state.boulders.hash() + state.hero; }
};

/// What a push does to a boulder.
struct Landing {
    enum class Kind : std::uint8_t {
        Stuck,
        Rests,
        Sinks,
        Chancy, ///< The game may allow it, but it involves a door, stairs down, or one boulder rolling into another.
    };

    Kind kind = Kind::Stuck;
    Cell cell = wall;
};

/// The rules of walking and pushing, on a level's numbered squares.
class Board {
public:
    /// Throws std::invalid_argument if the level is too large, or its position is impossible.
    explicit Board(const Puzzle& puzzle);

    /// An easier game, for proofs: she walks over holes, and they swallow any number of boulders. Whatever can be
    /// done in the real game can be done here, and a boulder that has sunk is never missed.
    Board bottomless() const;
    bool is_bottomless() const { return bottomless_; }

    const State& start() const { return start_; }
    const Cells& floor() const { return floor_; }
    const Cells& exits() const { return exits_; }
    Square square(Cell cell) const { return squares_[cell]; }
    Cell next(Cell cell, Direction direction) const { return next_[cell][direction]; }

    bool can_step(Cell from, Direction direction, const Cells& boulders, const Cells& holes) const;
    /// Everywhere that she can walk to without a push.
    Cells reach(Cell from, const Cells& boulders, const Cells& holes) const;
    /// In straight steps, whatever lies in the way.
    std::array<int, wall + 1> distances_from(const Cells& cells) const;
    Landing push(Cell boulder, Direction direction, const Cells& boulders, const Cells& holes) const;

private:
    Landing roll(Cell from, Direction direction, const Cells& boulders, const Cells& holes) const;

    std::vector<Square> squares_;
    std::array<Ground, wall + 1> ground_{};
    std::array<std::array<Cell, direction_keys.size()>, wall + 1> next_{};
    Cells floor_;
    Cells exits_;
    Cells beside_holes_;
    State start_;
    bool bottomless_ = false;
};

} // namespace farlook::sokoban
