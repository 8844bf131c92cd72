#include "model/sokoban/solver/shifts.h"

#include <algorithm>

namespace farlook::sokoban {

void add_shifts(const Board& board, const State& state, const Cells& reach, Cell boulder, Shifts& shifts) {
    const Cells others = state.boulders.without(boulder);
    const std::size_t first = shifts.all.size();
    Cells visited;

    const auto is_known = [&](Cell to, Cell hero) {
        if (to == boulder && reach.has(hero)) {
            return true;
        }
        return visited.has(to) && std::any_of(shifts.all.begin() + static_cast<std::ptrdiff_t>(first), shifts.all.end(),
                                              [&](const Shift& known) {
                                                  return known.to == to && (known.sinks || known.reach.has(hero));
                                              });
    };
    const auto push_on = [&](const Shift so_far,
                             int index) { // NOLINT(performance-unnecessary-value-param): the list grows
        for (const Direction direction : straight_directions) {
            if (!so_far.reach.has(board.next(so_far.to, opposite(direction)))) {
                continue;
            }
            const Landing landing = board.push(so_far.to, direction, others, state.holes);
            shifts.met_chance |= landing.kind == Landing::Kind::Chancy;
            const bool sinks = landing.kind == Landing::Kind::Sinks;
            if ((!sinks && landing.kind != Landing::Kind::Rests) || is_known(landing.cell, so_far.to)) {
                continue;
            }
            visited.add(landing.cell);
            shifts.all.push_back({boulder, landing.cell, so_far.to, sinks, so_far.pushes + 1, direction, index,
                                  sinks ? Cells{} : board.reach(so_far.to, others.with(landing.cell), state.holes)});
        }
    };

    push_on({.to = boulder, .reach = reach}, -1);
    for (std::size_t done = first; done < shifts.all.size(); ++done) {
        push_on(shifts.all[done], static_cast<int>(done));
    }
}

State after(const Board& board, State state, const Shift& shift) {
    state.boulders.remove(shift.from);
    if (!shift.sinks) {
        state.boulders.add(shift.to);
    } else if (!board.is_bottomless()) {
        state.holes.remove(shift.to);
    }
    state.hero = shift.hero;
    return state;
}

} // namespace farlook::sokoban
