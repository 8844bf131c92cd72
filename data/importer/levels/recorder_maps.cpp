#include "data/importer/levels/recorder.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

constexpr int last_maze_column = 78;
constexpr int last_maze_row = 20;

/// Maps start on odd squares, to fit the maze around them.
int aligned_start(const std::string& alignment, int size, int last, int margin) {
    static const std::map<std::string, int> quarters{{"half-left", 1}, {"center", 2}, {"half-right", 3}};
    int start = margin;
    if (quarters.contains(alignment)) {
        start = 2 + (last - 2 - size) * quarters.at(alignment) / 4;
    } else if (alignment == "right" || alignment == "bottom") {
        start = last - size - 1;
    } else if (alignment != "left" && alignment != "top") {
        throw BadInput(in_quotes(alignment) + " is no alignment for a map");
    }
    return start % 2 == 0 ? start + 1 : start;
}

/// Keeps a room inside another from leaving a gap one square wide, or none, beside the outer wall.
int inner_room_start(int start, int size, int outer_size) {
    start = start == 1 ? 0 : start;
    return start + size + 1 == outer_size ? start + 1 : start;
}

} // namespace

std::vector<std::string> map_rows(std::string_view text) {
    std::vector<std::string> rows(1);
    for (const char symbol : text) {
        if (symbol == '\n') {
            rows.emplace_back();
        } else if (symbol != '\r' && (symbol < '0' || symbol > '9')) { // Digits only number the rows.
            rows.back() += symbol;
        }
    }
    if (rows.back().empty()) {
        rows.pop_back();
    }
    const auto too_wide = [](const std::string& row) { return std::ssize(row) >= level_width; };
    if (rows.empty() || std::ssize(rows) > level_height || std::any_of(rows.begin(), rows.end(), too_wide)) {
        throw BadInput("a map must have 1 to 21 rows of at most 79 squares");
    }
    return rows;
}

void Recorder::fill(const Call& call) {
    const std::string style = call.text("style");
    const Selection inside = exactly(squares_of({2, 0, last_maze_column - 1, level_height}));
    Canvas& canvas = made_.canvas;
    if (style == "solidfill") {
        canvas.paint(inside, call.text("fore"));
    } else if (style == "mazegrid") {
        Squares walls = squares_of({2, 2, last_maze_column - 1, last_maze_row - 1});
        for (int y = 3; y < last_maze_row; y += 2) {
            for (int x = 3; x < last_maze_column; x += 2) {
                walls ^= square_at(x, y);
            }
        }
        canvas.paint(exactly(walls), made_.flags.contains("corrmaze") ? " " : call.text("back"));
    } else if (style == "mines") {
        canvas.paint(exactly(squares_of(whole_level)), call.text("fore") + call.text("back") + "-|");
        made_.surroundings = "cavern";
    } else if (style == "swamp" || style == "maze") {
        canvas.paint(inside, style == "swamp" ? ".}" : ".-| ");
        made_.surroundings = style;
    } else {
        throw BadInput(in_quotes(style) + " is no way to fill a level that Farlook knows");
    }
}

int Recorder::draw_map(const Call& call) {
    const std::vector<std::string> rows = map_rows(call.text("rows"));
    MapArea frame{0, 0, 0, static_cast<int>(rows.size())};
    for (const std::string& row : rows) {
        frame.width = std::max(frame.width, static_cast<int>(row.size()));
    }
    if (call.has("across")) {
        frame.left = aligned_start(call.text("across"), frame.width, last_maze_column, call.number("margin", 1));
        frame.top = aligned_start(call.text("down"), frame.height, last_maze_row, 3);
    } else {
        frame.left = call.number("x");
        frame.top = call.number("y");
    }
    const auto fits = [&] { return frame.top >= 0 && frame.top + frame.height <= level_height; };
    if (!fits()) {
        frame.top += frame.top > 0 ? -2 : 2;
        frame.top = fits() ? frame.top : 0;
    }
    std::map<char, Squares> by_terrain;
    for (int y = 0; y < frame.height; ++y) {
        const std::string& row = rows[static_cast<std::size_t>(y)];
        for (int x = 0; x < frame.width; ++x) {
            if (is_on_level(frame.left + x, frame.top + y)) {
                const char symbol = x < std::ssize(row) ? row[static_cast<std::size_t>(x)] : ' ';
                by_terrain[symbol].set(square_number(frame.left + x, frame.top + y));
            }
        }
    }
    by_terrain.erase('x'); // It leaves the square as it was.
    Squares drawn;
    for (const auto& [terrain, squares] : by_terrain) {
        made_.canvas.draw(squares, terrain);
        made_.drawn[terrain] += static_cast<int>(squares.count());
        drawn |= squares;
    }
    made_.first_map_line = made_.first_map_line == 0 ? call.line : made_.first_map_line;
    frames_.back() = frame;
    return keep(exactly(drawn));
}

int Recorder::enter_room(const Call& call) {
    const std::optional<MapArea> outer = frames_.back();
    const bool is_inner = frames_.size() > 1;
    MapArea room{call.number("x", -1), call.number("y", -1), call.number("width", -1), call.number("height", -1)};
    made_.surroundings = "rooms";
    if (!outer || std::min({room.left, room.top, room.width, room.height}) < 0) {
        frames_.emplace_back();
        return keep({});
    }
    if (is_inner) {
        room.left = outer->left + inner_room_start(room.left, room.width, outer->width);
        room.top = outer->top + inner_room_start(room.top, room.height, outer->height);
    } else if (made_.first_map_line == 0) {
        // Only its shape is shown, so it does not matter where on the level it lies.
        room.left = (level_width - room.width) / 2;
        room.top = (level_height - room.height) / 2;
        made_.first_map_line = call.line;
    } else {
        frames_.emplace_back();
        return keep({});
    }
    const Squares floor = squares_of(room);
    const Squares sides = squares_of({room.left - 1, room.top, room.width + 2, room.height});
    made_.canvas.draw(grown(floor) & ~sides, '-');
    made_.canvas.draw(sides & ~floor & ~made_.canvas.select("-").surely, '|');
    made_.canvas.draw(floor, '.');
    frames_.emplace_back(room);
    return keep(exactly(floor));
}

} // namespace farlook::importer
