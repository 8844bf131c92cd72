#pragma once

#include "model/sokoban/solver/guide.h"

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <queue>
#include <utility>
#include <vector>

namespace farlook::sokoban {

struct Aim {
    int spare = 0; ///< How many boulders may be lost.
    /// Sink a boulder whenever one can be sunk without moving another. That loses no solution on a bottomless board,
    /// and hardly ever on a real one.
    bool greedy = true;
};

/// Looks for a way to an exit or, on a bottomless board, for a way to sink all but the spare boulders. Positions with
/// different numbers of boulders left take turns, so that a hole filled too early does not hold it up.
class Search {
public:
    enum class Result : std::uint8_t { Found, Exhausted, Paused };

    /// With no guide, the positions that take the fewest shifts come first.
    Search(const Board& board, const State& start, const Aim& aim, Losses& losses, Effort& effort, Guide* guide);

    /// Goes on from where it paused.
    Result run(long units);
    /// What was found. Each shift's `hero` is some square that she can walk to after it.
    std::vector<Shift> path() const;
    bool met_chance() const { return met_chance_; }
    /// Whether it came to a position with every hole filled and no way to an exit.
    bool filled_all() const { return filled_all_; }

private:
    using Index = std::uint32_t;
    struct Node {
        State state;
        Index parent = 0;
        int cost = 0; ///< Since a hole was last filled.
        Cell from = wall;
        Cell to = wall;
        std::uint8_t lost = 0;
    };
    using Turn = std::pair<int, int>;
    using Waiting = std::pair<int, Index>;
    using Queue = std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>>;

    Waiting take();
    void put(const Waiting& waiting);
    bool is_goal(const State& state, const Cells& reach) const;
    bool put_off(const Waiting& waiting, const Cells& reach);
    void expand(Index index, const Cells& reach);
    void add(Node node, const Cells& reach);
    bool is_new(const State& state);

    const Board& board_;
    Aim aim_;
    Losses& losses_;
    Effort& effort_;
    Guide* guide_;
    std::deque<Node> nodes_;
    std::vector<Index> table_; ///< A hash set of the nodes, each as its index plus one.
    std::map<Turn, Queue> queues_;
    Turn turn_;
    Index found_ = 0;
    bool met_chance_ = false;
    bool filled_all_ = false;
};

} // namespace farlook::sokoban
