#include "model/sokoban/solver/guide.h"

#include <algorithm>

namespace farlook::sokoban {

Guide::Guide(const Board& board, const Style& style, Losses& losses, Tangles& tangles)
    : board_(board), style_(style), tangles_(tangles), distance_(board.distances_from(board.start().holes)) {
    for (const Cell cell : board.floor()) {
        chances_around_[cell] = &losses.chances_around(Cells{}.with(cell));
    }
}

int Guide::cost(const State& state, const Shift& shift) const {
    int nearer = 0;
    for (const Cell boulder : state.boulders) {
        nearer += distance_[boulder] < distance_[shift.from] ? 1 : 0;
    }
    return style_.push * shift.pushes + style_.remote * nearer;
}

int Guide::drawbacks(const State& state, const Cells& reach, const Cells& lost) const {
    return style_.waste * lost.size() + style_.fence * static_cast<int>(fences(board_, state, reach).size()) -
           style_.room * reach.size() + style_.obstacle * fewest_obstacles(state, lost);
}

int Guide::waste(const State& state, const Cells& reach) {
    std::vector<Cells> groups = fences(board_, state, reach);
    std::erase_if(groups, [](const Cells& group) { return group.size() > 4; });
    return tangles_.waste(state, groups, 500).count;
}

int Guide::fewest_obstacles(const State& state, const Cells& lost) const {
    int fewest = state.boulders.size();
    for (const Cell boulder : state.boulders - lost) {
        int obstacles = 0;
        for (const Cell other : state.boulders.without(boulder)) {
            obstacles += (*chances_around_[other])[boulder].has(state.hero) ? 0 : 1;
        }
        fewest = std::min(fewest, obstacles);
    }
    return fewest;
}

} // namespace farlook::sokoban
