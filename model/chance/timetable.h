#pragma once

#include "model/chance/schedule.h"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <vector>

namespace farlook::chain {

/// The chance that the clock is at one node, by how many steps it has given each side, finished or not.
template <class Weight>
struct StepCounts {
    std::array<std::size_t, 2> least{};
    std::array<std::size_t, 2> size{};
    std::vector<Weight> weights; ///< A row for each count of the second side.

    std::size_t end(std::size_t side) const { return least[side] + size[side]; }
    std::size_t index(std::size_t column, std::size_t row) const {
        return (row - least[1]) * size[0] + column - least[0];
    }
};

/// Follows a clock turn by turn, and how many steps it has given each of two sides.
template <class Weight>
class Timetable {
public:
    using Counts = StepCounts<Weight>;
    /// Is told of each node at which the race may finish so. The counts include the step that it cues.
    using Judge = std::function<void(Finish, State node, const Counts&)>;

    Timetable(const Schedule& schedule, std::array<std::size_t, 2> most_steps_survived, Budget& budget)
        : schedule_(schedule),
          most_survived_(most_steps_survived),
          budget_(budget),
          arrivals_(schedule.nodes.size()),
          counts_(schedule.nodes.size()) {
        for (const State from : schedule.order) {
            const Schedule::Node& node = schedule.nodes[from];
            for (const auto& [to, chance] : node.moves) {
                arrivals_[to].emplace_back(from, weight_of<Weight>(chance, node.scale / schedule.scale_on_arrival(to)));
            }
        }
        counts_[0] = {{0, 0}, {1, 1}, {weight_of<Weight>(1, 1)}};
    }

    void run_turn(bool is_last, const Judge& judge) {
        const auto tell = [&](Finish how, State node) {
            if (!counts_[node].weights.empty()) {
                judge(how, node, counts_[node]);
            }
        };
        for (const State node : schedule_.order) {
            const Cue cue = schedule_.nodes[node].cue;
            if (cue != Cue::EndTurn) {
                counts_[node] = gathered(node);
            }
            if (cue == Cue::StepFirst || cue == Cue::StepSecond) {
                ++counts_[node].least[cue == Cue::StepFirst ? 0 : 1];
                tell(cue == Cue::StepFirst ? Finish::First : Finish::Second, node);
            }
        }
        std::vector<Counts> next(counts_.size());
        for (State node = 0; node < next.size(); ++node) {
            if (schedule_.nodes[node].cue == Cue::EndTurn) {
                next[node] = gathered(node);
            }
        }
        counts_.swap(next);
        for (State node = 0; is_last && node < counts_.size(); ++node) {
            tell(Finish::OutOfTime, node);
        }
    }

private:
    /// Leaves out counts that a side cannot have survived.
    Counts gathered(State node) const {
        Counts sum;
        budget_.spend(1 + static_cast<long>(arrivals_[node].size() / 2));
        for (std::size_t side = 0; side < 2; ++side) {
            std::size_t least = std::numeric_limits<std::size_t>::max();
            std::size_t end = 0;
            for (const auto& arrival : arrivals_[node]) {
                if (const Counts& from = counts_[arrival.first]; !from.weights.empty()) {
                    least = std::min(least, from.least[side]);
                    end = std::max(end, from.end(side));
                }
            }
            end = std::min(end, 1 + most_survived_[side]);
            if (end <= least) {
                return {};
            }
            sum.least[side] = least;
            sum.size[side] = end - least;
        }
        sum.weights.resize(sum.size[0] * sum.size[1]);
        for (const auto& [source, weight] : arrivals_[node]) {
            const Counts& from = counts_[source];
            const std::size_t end_column = std::min(from.end(0), sum.end(0));
            const std::size_t end_row = std::min(from.end(1), sum.end(1));
            if (from.weights.empty() || end_column <= from.least[0]) {
                continue;
            }
            budget_.spend(cost_of_products(static_cast<long>(from.weights.size()), from.weights.front(), weight));
            for (std::size_t row = from.least[1]; row < end_row; ++row) {
                const Weight* taken = &from.weights[from.index(from.least[0], row)];
                Weight* added = &sum.weights[sum.index(from.least[0], row)];
                for (std::size_t column = 0; column < end_column - from.least[0]; ++column) {
                    add_product(added[column], taken[column], weight);
                }
            }
        }
        return sum;
    }

    const Schedule& schedule_;
    std::array<std::size_t, 2> most_survived_;
    Budget& budget_;
    std::vector<std::vector<std::pair<State, Weight>>> arrivals_;
    std::vector<Counts> counts_;
};

} // namespace farlook::chain
