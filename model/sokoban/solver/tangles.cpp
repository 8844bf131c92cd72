#include "model/sokoban/solver/tangles.h"

#include "model/sokoban/solver/search.h"

#include <limits>

namespace farlook::sokoban {

std::vector<Cells> fences(const Board& board, const State& state, const Cells& reach) {
    std::vector<Cells> fences;
    Cells left = board.floor() - state.boulders - state.holes - reach;
    for (const Cell boulder : state.boulders) {
        for (const Direction direction : straight_directions) {
            const Cell cell = board.next(boulder, direction);
            if (!left.has(cell)) {
                continue;
            }
            const Cells inside = board.reach(cell, state.boulders, state.holes);
            left = left - inside;
            Cells& fence = fences.emplace_back();
            for (const Cell other : state.boulders) {
                for (const Direction side : straight_directions) {
                    if (inside.has(board.next(other, side))) {
                        fence.add(other);
                    }
                }
            }
        }
    }
    return fences;
}

Waste Tangles::waste(const State& state, const std::vector<Cells>& groups, long units) {
    const Cells frozen = losses_.frozen(state.boulders);
    const Cells lost = losses_.lost(state);
    Waste waste{lost.size(), lost};
    Cells counted;
    for (const Cells& group : groups) {
        if (!(group & counted).empty()) {
            continue;
        }
        const Cells played = group | frozen;
        const int more = least_left({played, {}, state.hero}, units) - (lost & played).size();
        if (more > 0) {
            counted = counted | (group - frozen);
            waste = {waste.count + more, waste.among | group};
        }
    }
    return waste;
}

int Tangles::least_left(State state, long units) {
    state.hero = board_.reach(state.hero, state.boulders, {}).first();
    effort_.spend(1);
    Known& known = known_[state];
    state.holes = board_.start().holes;
    while (known.units < units) {
        switch (Search(board_, state, {.spare = known.count}, losses_, effort_, nullptr).run(units)) {
        case Search::Result::Exhausted:
            ++known.count;
            break;
        case Search::Result::Paused:
            known.units = units;
            break;
        case Search::Result::Found:
            known.units = std::numeric_limits<long>::max();
            break;
        }
    }
    return known.count;
}

} // namespace farlook::sokoban
