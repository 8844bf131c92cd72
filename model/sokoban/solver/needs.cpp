#include "model/sokoban/solver/needs.h"

namespace farlook::sokoban {

Range range_of(const Board& board, const Cells& unfilled) {
    const State& start = board.start();
    const Cells allowed = board.floor() - unfilled;
    Range range{.boulders = start.boulders};
    // A boulder that rolls goes nowhere that it could not be pushed to.
    for (Cells untried = start.boulders; !untried.empty();) {
        range.hero = board.reach(start.hero, {}, start.holes - range.boulders);
        const Range before = range;
        for (const Cell boulder : before.boulders) {
            for (const Direction direction : straight_directions) {
                if (const Cell to = board.next(boulder, direction);
                    allowed.has(to) && range.hero.has(board.next(boulder, opposite(direction)))) {
                    range.boulders.add(to);
                }
            }
        }
        untried = range.boulders - before.boulders;
    }
    range.hero = board.reach(start.hero, {}, start.holes - range.boulders);
    return range;
}

Cells needed_holes(const Board& board) {
    Cells needed;
    for (const Cell hole : board.start().holes) {
        if ((range_of(board, Cells{}.with(hole)).hero & board.exits()).empty()) {
            needed.add(hole);
        }
    }
    return needed;
}

} // namespace farlook::sokoban
