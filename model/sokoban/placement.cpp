#include "model/sokoban/placement.h"

#include "model/sokoban/solver/board.h"

#include <algorithm>
#include <string_view>

namespace farlook::sokoban {

namespace {

/// A monster may stand in a wall, and a ghost shows as a blank.
constexpr int most_misfits = 3;

bool is_drawn_line(char32_t symbol) {
    return symbol == '-' || symbol == '|' || (symbol >= 0x2500 && symbol <= 0x257F);
}

bool may_be_wall(char32_t symbol) {
    // Copied out of a terminal, line-drawing characters turn into these letters, or into accented ones.
    constexpr std::u32string_view stand_ins = U"#lqkxmjtuvwn";
    return is_drawn_line(symbol) || stand_ins.find(symbol) != std::u32string_view::npos ||
           (symbol > 127 && !looks_like_floor(symbol));
}

/// Each square that tells, and whether it is wall. The top row does not: copying often loses its indent.
std::map<Square, bool> outline_of(const Puzzle& level) {
    std::map<Square, bool> outline;
    for (const auto& [square, ground] : level.ground) {
        if (ground != Ground::Door) {
            outline[square] = false;
        }
        for (const Direction direction : straight_directions) {
            if (const Square side = beside(square, direction); side.row > 0 && !level.ground.contains(side)) {
                outline[side] = true;
            }
        }
    }
    return outline;
}

int count_misfits(const std::map<Square, bool>& outline, const Screen& screen, const Placement& placement) {
    int misfits = 0;
    for (const auto& [square, is_wall] : outline) {
        const char32_t symbol = placement.symbol_at(screen, square);
        misfits += (is_wall ? !may_be_wall(symbol) : symbol == ' ' || is_drawn_line(symbol)) ? 1 : 0;
        if (misfits > most_misfits) {
            break;
        }
    }
    return misfits;
}

} // namespace

bool looks_like_floor(char32_t symbol) {
    // The dot as plain text, Unicode, and DEC's and IBM's graphics show it.
    return std::u32string_view(U".\u00B7\u2219\u22C5~\u00FA").find(symbol) != std::u32string_view::npos;
}

char32_t Placement::symbol_at(const Screen& screen, Square square) const {
    const int row = corner.row + square.row;
    const int column = corner.column + square.column;
    if (row < 0 || row >= std::ssize(screen)) {
        return ' ';
    }
    const std::u32string& line = screen[static_cast<std::size_t>(row)];
    return column < std::ssize(line) ? line[static_cast<std::size_t>(column)] : U' ';
}

std::optional<Placement> find_level(const Puzzle& level, const Screen& screen) {
    std::vector<std::pair<Flips, std::map<Square, bool>>> outlines;
    for (const Flips flips : {Flips{}, Flips{true, false}, Flips{false, true}, Flips{true, true}}) {
        outlines.emplace_back(flips, outline_of(flipped(level, flips)));
    }

    for (int row = static_cast<int>(screen.size()) - 2; row >= -1; --row) {
        for (int column = 0; column < std::ssize(screen[static_cast<std::size_t>(row) + 1]); ++column) {
            for (const auto& [flips, outline] : outlines) {
                if (const Placement placement{flips, {row, column}};
                    count_misfits(outline, screen, placement) <= most_misfits) {
                    return placement;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace farlook::sokoban
