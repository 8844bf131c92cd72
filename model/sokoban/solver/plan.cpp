#include "model/sokoban/solver/plan.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace farlook::sokoban {

namespace {

/// Shifts whose `from` is where the boulder lay at the start, so that they keep their meaning if others are left out.
using Plan = std::vector<Shift>;
using Places = std::array<Cell, wall + 1>;

Places unmoved() {
    Places places{};
    std::iota(places.begin(), places.end(), Cell{0});
    return places;
}

/// The plan as single pushes, or nothing if it does not open the way to an exit.
std::optional<std::vector<Shift>> pushes_of(const Board& board, const Plan& plan) {
    std::vector<Shift> pushes;
    State state = board.start();
    Places now_at = unmoved();
    for (const Shift& wanted : plan) {
        Shifts shifts;
        add_shifts(board, state, board.reach(state.hero, state.boulders, state.holes), now_at[wanted.from], shifts);
        const auto found = std::ranges::find_if(shifts.all, [&](const Shift& shift) {
            return shift.to == wanted.to && shift.sinks == wanted.sinks &&
                   (shift.sinks || shift.reach.has(wanted.hero));
        });
        if (found == shifts.all.end()) {
            return std::nullopt;
        }
        const auto first = static_cast<std::ptrdiff_t>(pushes.size());
        for (int at = static_cast<int>(found - shifts.all.begin()); at >= 0; at = pushes.back().previous) {
            pushes.push_back(shifts.all[static_cast<std::size_t>(at)]);
        }
        std::reverse(pushes.begin() + first, pushes.end());
        state = after(board, state, *found);
        now_at[wanted.from] = found->to;
    }
    if ((board.reach(state.hero, state.boulders, state.holes) & board.exits()).empty()) {
        return std::nullopt;
    }
    return pushes;
}

Plan plan_of(const std::vector<Shift>& path) {
    Plan plan = path;
    Places came_from = unmoved();
    for (Shift& shift : plan) {
        shift.from = came_from[shift.from];
        came_from[shift.to] = shift.from;
    }
    return plan;
}

/// The shortest walk to one of the goals, which must be within her reach.
std::string walk(const Board& board, const State& state, const Cells& goals) {
    std::vector<std::pair<Cell, std::string>> walks{{state.hero, ""}};
    Cells seen = Cells{}.with(state.hero);
    for (std::size_t done = 0;; ++done) {
        auto [cell, keys] = walks.at(done);
        if (goals.has(cell)) {
            return keys;
        }
        for (Direction direction = 0; direction < direction_keys.size(); ++direction) {
            if (const Cell to = board.next(cell, direction);
                !seen.has(to) && board.can_step(cell, direction, state.boulders, state.holes)) {
                seen.add(to);
                walks.emplace_back(to, keys + direction_keys[direction]);
            }
        }
    }
}

} // namespace

std::string keys_for(const Board& board, const std::vector<Shift>& path) {
    Plan plan = plan_of(path);
    for (std::size_t index = plan.size(); index-- > 0;) {
        Plan shorter = plan;
        shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(index));
        if (pushes_of(board, shorter)) {
            plan = std::move(shorter);
        }
    }

    std::string keys;
    State state = board.start();
    for (Shift push : pushes_of(board, plan).value_or(Plan{})) {
        push.from = push.hero;
        keys += walk(board, state, Cells{}.with(board.next(push.from, opposite(push.direction))));
        keys += direction_keys[push.direction];
        state = after(board, state, push);
    }
    return keys + walk(board, state, board.exits());
}

} // namespace farlook::sokoban
