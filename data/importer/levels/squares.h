#pragma once

#include "model/game/dungeon.h"

#include <bitset>

namespace farlook::importer {

inline constexpr int level_width = 80;
inline constexpr int level_height = 21;
inline constexpr std::size_t level_size = std::size_t{level_width} * level_height;
/// The first column is never used.
inline constexpr MapArea whole_level{1, 0, level_width - 1, level_height};

using Squares = std::bitset<level_size>;

/// Squares chosen partly at random.
struct Selection {
    Squares surely;
    Squares perhaps; ///< These include the sure ones.
};

inline Selection exactly(const Squares& squares) {
    return {squares, squares};
}

inline std::size_t square_number(int x, int y) {
    return static_cast<std::size_t>(y) * level_width + static_cast<std::size_t>(x);
}

inline bool is_on_level(int x, int y) {
    return x >= 1 && x < level_width && y >= 0 && y < level_height;
}

/// Only those that lie on the level.
Squares squares_of(const MapArea& area);
Squares square_at(int x, int y);
bool holds(const Squares& squares, int x, int y);
Squares moved(const Squares& squares, int right, int down);
/// With their eight neighbours.
Squares grown(const Squares& squares);
/// What can be reached from the start within the open squares, by steps of that length along rows and columns.
Squares flooded(Squares start, const Squares& open, int step = 1);
/// Of no width if there are no squares.
MapArea bounds_of(const Squares& squares);
/// Few areas that together cover the squares within the frame, counted from its corner.
std::vector<MapArea> areas_of(const Squares& squares, const MapArea& frame);

} // namespace farlook::importer
