#include "data/importer/levels/squares.h"

namespace farlook::importer {

Squares squares_of(const MapArea& area) {
    Squares squares;
    for (int y = std::max(area.top, 0); y < std::min(area.top + area.height, level_height); ++y) {
        for (int x = std::max(area.left, 1); x < std::min(area.left + area.width, level_width); ++x) {
            squares.set(square_number(x, y));
        }
    }
    return squares;
}

Squares square_at(int x, int y) {
    return squares_of({x, y});
}

bool holds(const Squares& squares, int x, int y) {
    return is_on_level(x, y) && squares[square_number(x, y)];
}

Squares moved(const Squares& squares, int right, int down) {
    // Keeps the squares that do not leave the level, and so cannot come round on another row.
    static const Squares level = squares_of(whole_level);
    Squares result = squares;
    for (int step = 0; step < std::abs(right); ++step) {
        result = (right > 0 ? result << 1 : result >> 1) & level;
    }
    const std::size_t rows = square_number(0, std::abs(down));
    return down > 0 ? result << rows : result >> rows;
}

Squares grown(const Squares& squares) {
    const Squares wide = squares | moved(squares, 1, 0) | moved(squares, -1, 0);
    return wide | moved(wide, 0, 1) | moved(wide, 0, -1);
}

Squares flooded(Squares start, const Squares& open, int step) {
    for (Squares before; before != start;) {
        before = start;
        start |=
            (moved(start, step, 0) | moved(start, -step, 0) | moved(start, 0, step) | moved(start, 0, -step)) & open;
    }
    return start;
}

MapArea bounds_of(const Squares& squares) {
    int left = level_width;
    int top = level_height;
    int right = -1;
    int bottom = -1;
    for (int y = 0; y < level_height; ++y) {
        for (int x = 1; x < level_width; ++x) {
            if (squares[square_number(x, y)]) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x);
                bottom = y;
            }
        }
    }
    return right < 0 ? MapArea{0, 0, 0, 0} : MapArea{left, top, right - left + 1, bottom - top + 1};
}

std::vector<MapArea> areas_of(const Squares& squares, const MapArea& frame) {
    std::vector<MapArea> areas;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            const int left = x;
            while (x < frame.width && holds(squares, frame.left + x, frame.top + y)) {
                ++x;
            }
            const auto above = std::find_if(areas.begin(), areas.end(), [&](const MapArea& area) {
                return area.left == left && area.width == x - left && area.top + area.height == y;
            });
            if (above != areas.end()) {
                ++above->height;
            } else if (x > left) {
                areas.push_back({left, y, x - left, 1});
            }
        }
    }
    return areas;
}

} // namespace farlook::importer
