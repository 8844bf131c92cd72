#pragma once

#include "model/sokoban/solver/shifts.h"
#include "model/sokoban/solver/tangles.h"

#include <array>

namespace farlook::sokoban {

/// What a search holds against a position. The weights only order the search, and so decide nothing but its speed.
struct Style {
    int push = 0;                   ///< For each push since a hole was last filled.
    int remote = 0;                 ///< For each boulder that lay nearer to the holes than one that was moved.
    int waste = 0;                  ///< For each boulder that is lost.
    int fence = 0;                  ///< For each part of the floor that is shut off.
    int room = 0;                   ///< Taken off for each square that she can walk to.
    int obstacle = 0;               ///< For each boulder in the way of the one that has the fewest.
    bool tries_every_waste = false; ///< Positions with more lost boulders get equal turns.
};

/// Tells a search which positions look best, and which are hopeless.
class Guide {
public:
    Guide(const Board& board, const Style& style, Losses& losses, Tangles& tangles);

    const Style& style() const { return style_; }
    int cost(const State& state, const Shift& shift) const;
    int drawbacks(const State& state, const Cells& reach, const Cells& lost) const;
    /// How many boulders are lost at the least. It sees more than `Losses` does, and takes longer.
    int waste(const State& state, const Cells& reach);

private:
    int fewest_obstacles(const State& state, const Cells& lost) const;

    const Board& board_;
    Style style_;
    Tangles& tangles_;
    std::array<int, wall + 1> distance_;
    std::array<const Losses::Chances*, wall + 1> chances_around_{};
};

} // namespace farlook::sokoban
