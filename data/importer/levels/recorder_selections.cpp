#include "data/importer/levels/recorder.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

constexpr std::size_t most_kept_selections = 50'000;

Squares line_of_squares(int x, int y, int x2, int y2) {
    if (x != x2 && y != y2) {
        throw BadInput("Farlook draws only lines along a row or column");
    }
    return squares_of({std::min(x, x2), std::min(y, y2), std::abs(x2 - x) + 1, std::abs(y2 - y) + 1});
}

/// The squares on which the pattern's middle can be laid. In it 'w' is any wall, and 'x' or a bracket anything.
Selection matching_squares(const Canvas& canvas, const std::string& pattern) {
    const std::vector<std::string> rows = map_rows(pattern);
    Selection result = exactly(squares_of(whole_level));
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::string& row = rows[static_cast<std::size_t>(y)];
        for (int x = 0; x < std::ssize(row); ++x) {
            const char symbol = row[static_cast<std::size_t>(x)];
            if (symbol == 'w' || terrain_symbols.find(symbol) != std::string_view::npos) {
                const Selection fitting = canvas.select(symbol == 'w' ? " -|" : std::string(1, symbol));
                const int right = static_cast<int>(row.size()) / 2 - x;
                const int down = static_cast<int>(rows.size()) / 2 - y;
                result.surely &= moved(fitting.surely, right, down);
                result.perhaps &= moved(fitting.perhaps, right, down);
            }
        }
    }
    return result;
}

} // namespace

int Recorder::keep(const Selection& selection) {
    if (selections_.size() == most_kept_selections) {
        throw BadInput("the level makes too many selections");
    }
    selections_.push_back(selection);
    return static_cast<int>(selections_.size()) - 1;
}

const Selection& Recorder::kept(const Call& call, std::string_view key) const {
    const int number = call.number(key);
    if (number < 0 || number >= std::ssize(selections_)) {
        throw BadInput("that is no selection");
    }
    return selections_[static_cast<std::size_t>(number)];
}

Squares Recorder::select_wall(const Call& call) const {
    const std::optional<MapArea>& room = frames_.back();
    if (!room) {
        return {};
    }
    const std::string walls = call.text("wall", "all");
    const int position = call.number("position", -1);
    Squares squares;
    for (const std::string& side : split(walls == "all" || walls == "random" ? "north|south|east|west" : walls, '|')) {
        const auto [right, down] = compass_step(side);
        const MapArea along_row{room->left + std::max(position, 0), down < 0 ? room->top - 1 : room->top + room->height,
                                position < 0 ? room->width : 1, 1};
        const MapArea along_column{right < 0 ? room->left - 1 : room->left + room->width,
                                   room->top + std::max(position, 0), 1, position < 0 ? room->height : 1};
        squares |= squares_of(right == 0 ? along_row : along_column);
    }
    return squares;
}

Selection Recorder::select(const Call& call) const {
    const std::string how = call.name.substr(call.name.find('-') + 1);
    if (call.has("other")) {
        const Selection& left = kept(call, "from");
        const Selection& right = kept(call, "other");
        return how == "either" ? Selection{left.surely | right.surely, left.perhaps | right.perhaps}
               : how == "both" ? Selection{left.surely & right.surely, left.perhaps & right.perhaps}
                               : Selection{left.surely & ~right.perhaps, left.perhaps & ~right.surely};
    }
    if (how == "matching") {
        return matching_squares(made_.canvas, call.text("pattern"));
    }
    if (how == "wall") {
        return exactly(select_wall(call));
    }
    const Selection from = call.has("from") ? kept(call, "from") : Selection();
    if (how == "others") {
        const Squares level = squares_of(whole_level);
        return {level & ~from.perhaps, level & ~from.surely};
    }
    if (how == "some" || how == "doubtful") {
        return {{}, how == "some" ? from.perhaps : from.perhaps & ~from.surely};
    }
    if (how == "grown") {
        return {grown(from.surely), grown(from.perhaps)};
    }
    const std::optional<MapArea> frame = call.number("on_level", 0) != 0 ? MapArea{} : frames_.back();
    if (how == "none" || !frame) {
        return {};
    }
    if (how == "frame") {
        return exactly(squares_of(*frame));
    }
    const int x = frame->left + call.number("x");
    const int y = frame->top + call.number("y");
    if (how == "flood") {
        const Selection alike = made_.canvas.select(made_.canvas.terrains_at(x, y));
        return {flooded(square_at(x, y), alike.surely), flooded(square_at(x, y), alike.perhaps)};
    }
    const int x2 = frame->left + call.number("x2");
    const int y2 = frame->top + call.number("y2");
    if (how == "line") {
        return exactly(line_of_squares(x, y, x2, y2));
    }
    const Squares box = squares_of({x, y, x2 - x + 1, y2 - y + 1});
    return exactly(how == "outline" ? box & ~squares_of({x + 1, y + 1, x2 - x - 1, y2 - y - 1}) : box);
}

int Recorder::measure(const Call& call) const {
    const Selection& from = kept(call, "from");
    if (call.name == "count") {
        return static_cast<int>(from.surely.count());
    }
    if (call.name == "edge") {
        const MapArea bounds = bounds_of(from.perhaps);
        const std::string side = call.text("side");
        return side == "left"    ? bounds.left
               : side == "top"   ? bounds.top
               : side == "right" ? bounds.left + bounds.width - 1
                                 : bounds.top + bounds.height - 1;
    }
    const MapArea frame = frames_.back().value_or(whole_level);
    int square = 0;
    for (int before = call.number("index"); square < static_cast<int>(level_size); ++square) {
        if (from.surely[static_cast<std::size_t>(square)] && before-- == 0) {
            break;
        }
    }
    return call.text("axis") == "x" ? square % level_width - frame.left : square / level_width - frame.top;
}

} // namespace farlook::importer
