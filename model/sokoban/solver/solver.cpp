#include "model/sokoban/solver/solver.h"

#include "model/sokoban/solver/needs.h"
#include "model/sokoban/solver/plan.h"
#include "model/sokoban/solver/search.h"

#include <algorithm>
#include <optional>

namespace farlook::sokoban {

namespace {

/// No one order suits every position, so these take turns: open up the floor, work near the holes, give up boulders.
constexpr std::array<Style, 3> styles{{
    {.waste = 60, .fence = 20, .room = 1, .obstacle = 30},
    {.push = 2, .remote = 2, .waste = 10, .fence = 10, .obstacle = 20},
    {.push = 3, .remote = 3, .waste = 60, .fence = 5, .obstacle = 30, .tries_every_waste = true},
}};

/// For each boulder, the `size` boulders that are nearest to it.
std::vector<Cells> neighbourhoods(const Board& board, std::size_t size) {
    std::vector<Cells> groups;
    std::vector<Cell> boulders;
    for (const Cell boulder : board.start().boulders) {
        boulders.push_back(boulder);
    }
    for (const Cell centre : board.start().boulders) {
        const auto distance = board.distances_from(Cells{}.with(centre));
        std::ranges::sort(boulders, {}, [&](Cell boulder) { return std::pair(distance[boulder], boulder); });
        Cells& group = groups.emplace_back();
        for (std::size_t index = 0; index < std::min(size, boulders.size()); ++index) {
            group.add(boulders[index]);
        }
    }
    return groups;
}

class Solver {
public:
    Solver(const Puzzle& puzzle, const Watcher& watcher, long budget)
        : board_(puzzle),
          rules_end_(puzzle.rules_end_with_holes),
          effort_(budget, watcher),
          losses_(board_, effort_),
          tangles_(board_, losses_, effort_) {
        outcome_.needed = needed_holes(board_).size();
        spare_ = board_.start().boulders.size() - outcome_.needed;
    }

    Outcome solve() {
        std::optional<Outcome::Kind> kind = search_greedily();
        if (!kind) {
            kind = search_everything();
        }
        outcome_.kind = *kind;
        return outcome_;
    }

private:
    Outcome::Kind stopped() const {
        return effort_.cancelled() ? Outcome::Kind::Cancelled : Outcome::Kind::OutOfBudget;
    }

    Outcome::Kind solved(const Search& search) {
        outcome_.moves = keys_for(board_, search.path());
        return Outcome::Kind::Solved;
    }

    bool wastes_too_many(const std::vector<Cells>& groups, long units) {
        if (const Waste waste = tangles_.waste(board_.start(), groups, units); waste.count > outcome_.lost) {
            outcome_.lost = waste.count;
            outcome_.lost_among.clear();
            for (const Cell boulder : waste.among) {
                outcome_.lost_among.insert(board_.square(boulder));
            }
        }
        return outcome_.lost > spare_;
    }

    /// Nothing if no greedy solution exists, and there is no proof yet that no other does.
    std::optional<Outcome::Kind> search_greedily() {
        const State& start = board_.start();
        if (wastes_too_many({}, 0) ||
            wastes_too_many(fences(board_, start, board_.reach(start.hero, start.boulders, start.holes)), 1'000)) {
            return Outcome::Kind::Unsolvable;
        }

        std::deque<Guide> guides;
        std::deque<Search> searches;
        for (const Style& style : styles) {
            searches.emplace_back(board_, start, Aim{spare_}, losses_, effort_,
                                  &guides.emplace_back(board_, style, losses_, tangles_));
        }
        std::size_t group_size = 3;
        for (long units = 30'000; !effort_.is_over(); units += units / 2) {
            for (Search& search : searches) {
                const Search::Result result = search.run(units);
                if (result == Search::Result::Found) {
                    return solved(search);
                }
                if (result == Search::Result::Exhausted) {
                    return std::nullopt;
                }
            }
            if (wastes_too_many(neighbourhoods(board_, ++group_size), units / 4)) {
                return Outcome::Kind::Unsolvable;
            }
        }
        return stopped();
    }

    Outcome::Kind search_everything() {
        Guide guide(board_, styles.front(), losses_, tangles_);
        // Being greedy is safe on the bottomless board, so it is far the quicker proof.
        const Board easier = board_.bottomless();
        if (Search(easier, easier.start(), {spare_}, losses_, effort_, &guide).run(effort_.budget()) ==
            Search::Result::Exhausted) {
            return Outcome::Kind::Unsolvable;
        }

        Search search(board_, board_.start(), {spare_, false}, losses_, effort_, &guide);
        const Search::Result result = search.run(effort_.budget());
        if (result == Search::Result::Found) {
            return solved(search);
        }
        if (result == Search::Result::Paused) {
            return stopped();
        }
        return search.met_chance() || (rules_end_ && search.filled_all()) ? Outcome::Kind::Undecided
                                                                          : Outcome::Kind::Unsolvable;
    }

    Board board_;
    bool rules_end_;
    Effort effort_;
    Losses losses_;
    Tangles tangles_;
    int spare_ = 0;
    Outcome outcome_;
};

} // namespace

Outcome solve(const Puzzle& puzzle, const Watcher& watcher, long budget) {
    return Solver(puzzle, watcher, budget).solve();
}

} // namespace farlook::sokoban
