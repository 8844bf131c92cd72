#include "model/sokoban/solver/losses.h"

#include <array>

namespace farlook::sokoban {

Cells Losses::frozen(const Cells& boulders) const {
    Cells solid = boulders.with(wall);
    for (bool thawed = true; thawed;) {
        thawed = false;
        for (const Cell boulder : solid) {
            const auto is_free = [&](Direction direction) { return !solid.has(board_.next(boulder, direction)); };
            if ((is_free(0) && is_free(1)) || (is_free(2) && is_free(3))) {
                solid.remove(boulder);
                thawed = true;
            }
        }
    }
    return solid.without(wall);
}

Cells Losses::lost(const State& state) {
    const Chances& chances = chances_around(frozen(state.boulders));
    Cells lost;
    for (const Cell boulder : state.boulders) {
        if (!chances[boulder].has(state.hero)) {
            lost.add(boulder);
        }
    }
    return lost;
}

const Losses::Chances& Losses::chances_around(const Cells& fixed) {
    auto known = chances_.find(fixed);
    if (known == chances_.end()) {
        known = chances_.emplace(fixed, study(fixed)).first;
        effort_.spend(3L * board_.floor().size());
    }
    return known->second;
}

Losses::Chances Losses::study(const Cells& frozen) const {
    const Cells& holes = board_.start().holes;
    const Cells open = board_.floor() - frozen;
    Chances chances(static_cast<std::size_t>(board_.floor().size()));
    // A boulder on the square of a hole has filled an earlier one; how far it can go on is left open.
    for (const Cell hole : holes - frozen) {
        chances[hole] = open;
    }

    for (bool grew = true; grew;) {
        grew = false;
        for (const Cell cell : open) {
            for (const Direction direction : straight_directions) {
                const Cell behind = board_.next(cell, opposite(direction));
                if (!open.has(behind) || chances[cell].has(behind)) {
                    continue;
                }
                const Landing landing = board_.push(cell, direction, frozen, holes);
                if (landing.kind == Landing::Kind::Sinks ||
                    (landing.kind == Landing::Kind::Rests && chances[landing.cell].has(cell))) {
                    chances[cell] = chances[cell] | board_.reach(behind, frozen.with(cell), holes);
                    grew = true;
                }
            }
        }
    }
    return chances;
}

} // namespace farlook::sokoban
