#include "data/importer/levels/canvas.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

std::size_t terrain_number(char symbol) {
    const std::size_t number = terrain_symbols.find(symbol);
    if (number == std::string_view::npos) {
        throw BadInput(in_quotes({&symbol, 1}) + " is no terrain");
    }
    return number;
}

/// Where a maze's paths cross.
Squares maze_crossings() {
    Squares crossings;
    for (int y = 3; y < level_height - 1; y += 2) {
        for (int x = 3; x < level_width - 1; x += 2) {
            crossings |= square_at(x, y);
        }
    }
    return crossings;
}

} // namespace

Canvas::Canvas() {
    possible_[terrain_number(' ')] = squares_of(whole_level);
}

void Canvas::paint(const Selection& where, std::string_view terrains) {
    if (terrains.empty()) {
        throw BadInput("the terrain is missing");
    }
    const Squares kept = ~where.surely;
    for (Squares& squares : possible_) {
        squares &= kept;
    }
    for (const char terrain : terrains) {
        possible_[terrain_number(terrain)] |= where.perhaps;
    }
}

void Canvas::replace(const Selection& where, std::string_view from, std::string_view terrains) {
    const Squares changed = where.perhaps & select(from).perhaps;
    for (const char terrain : from) {
        possible_[terrain_number(terrain)] &= ~where.surely;
    }
    paint({{}, changed}, terrains);
}

void Canvas::draw(const Squares& where, char terrain) {
    paint(exactly(where), {&terrain, 1});
    drawn_[terrain_number(terrain)] |= where;
    shown_ |= where;
}

void Canvas::carve_maze(int x, int y, int right, int down, char floor) {
    static const Squares crossings = maze_crossings();
    const std::string_view path(&floor, 1);
    x += right;
    y += down;
    Squares start = square_at(x, y);
    x += x % 2 != 0 ? 0 : right > 0 ? 1 : -1;
    start |= square_at(x, y);
    y += y % 2 != 0 ? 0 : down > 0 ? 1 : -1;
    const Selection rock = select(" ");
    const Selection reached{flooded(square_at(x, y), rock.surely & crossings, 2),
                            flooded(square_at(x, y), rock.perhaps & crossings, 2)};
    const Squares& cells = reached.perhaps;
    const Squares doors = select("+").surely;
    paint({{}, (moved(cells, 1, 0) & moved(cells, -1, 0)) | (moved(cells, 0, 1) & moved(cells, 0, -1))}, path);
    paint({(reached.surely | start) & ~doors, (cells | start) & ~doors}, path);
}

void Canvas::add_walls() {
    const Selection floor = select(".B");
    const Squares over_or_under = moved(floor.perhaps, 0, 1) | moved(floor.perhaps, 0, -1);
    const Squares beside = (moved(floor.perhaps, 1, 0) | moved(floor.perhaps, -1, 0)) & ~over_or_under;
    const Selection near{grown(floor.surely), grown(floor.perhaps)};
    replace({near.surely & beside, near.perhaps & beside}, " ", "|");
    replace({near.surely & ~beside, near.perhaps & ~beside}, " ", "-");
}

void Canvas::merge(const Canvas& other) {
    for (std::size_t terrain = 0; terrain < possible_.size(); ++terrain) {
        possible_[terrain] |= other.possible_[terrain];
        drawn_[terrain] |= other.drawn_[terrain];
    }
    shown_ |= other.shown_;
}

Selection Canvas::select(std::string_view terrains) const {
    Squares wanted;
    Squares others;
    for (std::size_t terrain = 0; terrain < possible_.size(); ++terrain) {
        (terrains.find(terrain_symbols[terrain]) == std::string_view::npos ? others : wanted) |= possible_[terrain];
    }
    return {wanted & ~others, wanted};
}

std::string Canvas::terrains_at(int x, int y) const {
    std::string terrains;
    for (std::size_t terrain = 0; terrain < possible_.size(); ++terrain) {
        if (holds(possible_[terrain], x, y)) {
            terrains.insert(holds(drawn_[terrain], x, y) ? 0 : terrains.size(), 1, terrain_symbols[terrain]);
        }
    }
    return terrains;
}

} // namespace farlook::importer
