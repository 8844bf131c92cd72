#include "model/sokoban/solver/board.h"

#include <algorithm>
#include <stdexcept>

namespace farlook::sokoban {

namespace {

constexpr std::array<Square, direction_keys.size()> offsets{
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}}};

} // namespace

Square beside(Square square, Direction direction) {
    return {square.row + offsets[direction].row, square.column + offsets[direction].column};
}

Board::Board(const Puzzle& puzzle) {
    if (puzzle.ground.size() > wall) {
        throw std::invalid_argument("the level has more than 255 squares");
    }
    squares_.reserve(puzzle.ground.size());
    for (const auto& [square, ground] : puzzle.ground) {
        floor_.add(static_cast<Cell>(squares_.size()));
        ground_[squares_.size()] = ground;
        squares_.push_back(square);
    }
    const auto cell_at = [&](Square square) {
        const auto found = std::lower_bound(squares_.begin(), squares_.end(), square);
        return found != squares_.end() && *found == square ? static_cast<Cell>(found - squares_.begin()) : wall;
    };
    const auto cells_at = [&](const std::set<Square>& squares) {
        Cells cells;
        for (const Square square : squares) {
            cells.add(cell_at(square));
        }
        if (cells.has(wall)) {
            throw std::invalid_argument("something lies in a wall");
        }
        return cells;
    };
    next_[wall].fill(wall);
    for (const Cell cell : floor_) {
        for (Direction direction = 0; direction < offsets.size(); ++direction) {
            next_[cell][direction] = cell_at(beside(squares_[cell], direction));
        }
    }

    exits_ = cells_at(puzzle.exits);
    start_ = {cells_at(puzzle.position.boulders), cells_at(puzzle.position.holes),
              cells_at({puzzle.position.hero}).first()};
    if ((start_.boulders | start_.holes).has(start_.hero) || !(start_.boulders & start_.holes).empty()) {
        throw std::invalid_argument("two things share a square");
    }
    for (const Cell hole : start_.holes) {
        for (const Direction direction : straight_directions) {
            beside_holes_.add(next(hole, direction));
        }
    }
    beside_holes_.remove(wall);
}

Board Board::bottomless() const {
    Board board = *this;
    board.bottomless_ = true;
    board.beside_holes_ = {};
    return board;
}

bool Board::can_step(Cell from, Direction direction, const Cells& boulders, const Cells& holes) const {
    const Cell to = next(from, direction);
    if (to == wall || boulders.has(to) || (holes.has(to) && !bottomless_)) {
        return false;
    }
    if (direction < straight_directions.size()) {
        return true;
    }
    const auto is_solid = [&](Cell cell) { return cell == wall || boulders.has(cell); };
    const Square offset = offsets[direction];
    return ground_[from] != Ground::Door && ground_[to] != Ground::Door &&
           !(is_solid(next(from, offset.column < 0 ? 0 : 1)) && is_solid(next(from, offset.row < 0 ? 2 : 3)));
}

Cells Board::reach(Cell from, const Cells& boulders, const Cells& holes) const {
    const Cells open = bottomless_ ? floor_ - boulders : floor_ - boulders - holes;
    Cells unvisited = open.without(from);
    std::array<Cell, wall + 1> queue;
    queue[0] = from;
    std::size_t count = 1;
    // Most of the solver's time is spent here, so this has no branch to mispredict.
    const auto visit = [&](Cell cell) {
        queue[count] = cell;
        count += unvisited.has(cell) ? 1U : 0U;
        unvisited.remove(cell);
    };
    for (std::size_t done = 0; done < count; ++done) {
        const Cell cell = queue[done];
        for (const Direction direction : straight_directions) {
            visit(next(cell, direction));
        }
        // Any other diagonal step could be taken as two straight ones.
        if (beside_holes_.has(cell)) {
            for (Direction direction = straight_directions.size(); direction < offsets.size(); ++direction) {
                if (unvisited.has(next(cell, direction)) && can_step(cell, direction, boulders, holes)) {
                    visit(next(cell, direction));
                }
            }
        }
    }
    return open - unvisited;
}

std::array<int, wall + 1> Board::distances_from(const Cells& cells) const {
    std::array<int, wall + 1> distances{};
    distances.fill(wall);
    Cells unvisited = floor_;
    int distance = 0;
    for (Cells ring = cells; !ring.empty(); ++distance) {
        unvisited = unvisited - ring;
        Cells around;
        for (const Cell cell : ring) {
            distances[cell] = distance;
            for (const Direction direction : straight_directions) {
                around.add(next(cell, direction));
            }
        }
        ring = around & unvisited;
    }
    return distances;
}

Landing Board::push(Cell boulder, Direction direction, const Cells& boulders, const Cells& holes) const {
    const Cell to = next(boulder, direction);
    if (to == wall || boulders.has(to)) {
        return {};
    }
    if (holes.has(to)) {
        return {Landing::Kind::Sinks, to};
    }
    if (ground_[to] == Ground::Roller && next(to, direction) != wall) {
        return bottomless_ ? Landing{Landing::Kind::Sinks, to} : roll(to, direction, boulders, holes);
    }
    return {ground_[to] == Ground::Door && !bottomless_ ? Landing::Kind::Chancy : Landing::Kind::Rests, to};
}

Landing Board::roll(Cell from, Direction direction, const Cells& boulders, const Cells& holes) const {
    Cell at = from;
    while (next(at, direction) != wall) {
        at = next(at, direction);
        if (holes.has(at)) {
            return {Landing::Kind::Sinks, at};
        }
        if (boulders.has(at) || ground_[at] == Ground::StairsDown || ground_[at] == Ground::Door) {
            return {Landing::Kind::Chancy, at};
        }
    }
    return {Landing::Kind::Rests, at};
}

} // namespace farlook::sokoban
