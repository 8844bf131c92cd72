#include "model/chance/numbered_race.h"

#include "model/chance/schedule.h"
#include "model/chance/stopping_time.h"

#include <algorithm>
#include <array>
#include <limits>

namespace farlook::chain {
namespace {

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

template <class Weight>
class Racing {
public:
    Racing(const Schedule& schedule, const Course& first, const Course& second, Budget& budget)
        : schedule_(schedule),
          budget_(budget),
          first_(first, budget),
          second_(second, budget),
          arrivals_(schedule.nodes.size()),
          counts_(schedule.nodes.size()),
          out_of_(first_.out_of * second_.out_of) {
        for (const State from : schedule.order) {
            const Schedule::Node& node = schedule.nodes[from];
            for (const auto& [to, chance] : node.moves) {
                arrivals_[to].emplace_back(from, weight_of<Weight>(chance, node.scale / schedule.scale_on_arrival(to)));
            }
        }
        counts_[0] = {{0, 0}, {1, 1}, {weight_of<Weight>(1, 1)}};
    }

    Distribution<NumberedEnd> run(long turns) {
        Distribution<NumberedEnd> ends;
        for (turn_ = 1; turn_ <= turns; ++turn_) {
            for (const State node : schedule_.order) {
                pass_through(node);
            }
            end_turn(turn_ == turns);
            if constexpr (std::is_same_v<Weight, mpz_class>) {
                out_of_ *= schedule_.turn_scale;
            }
            for (const auto& [end, weight] : ends_of_turn_) {
                ends.emplace(end, chance_of(weight, out_of_, budget_));
            }
            ends_of_turn_.clear();
        }
        return ends;
    }

private:
    using Counts = StepCounts<Weight>;
    using Table = typename StoppingTime<Weight>::Table;

    void pass_through(State node) {
        const Cue cue = schedule_.nodes[node].cue;
        if (cue == Cue::EndTurn) {
            return;
        }
        counts_[node] = gathered(node);
        if (cue == Cue::StepFirst) {
            ++counts_[node].least[0];
            finish(node, Finish::First, first_.finishing, second_.going);
        } else if (cue == Cue::StepSecond) {
            ++counts_[node].least[1];
            finish(node, Finish::Second, first_.going, second_.finishing);
        } else if (cue == Cue::Stop) {
            finish(node, Finish::Clock, first_.going, second_.going);
        }
    }

    void end_turn(bool is_last) {
        std::vector<Counts> next(counts_.size());
        for (State node = 0; node < next.size(); ++node) {
            if (schedule_.nodes[node].cue == Cue::EndTurn) {
                next[node] = gathered(node);
            }
        }
        counts_.swap(next);
        for (State node = 0; is_last && node < counts_.size(); ++node) {
            finish(node, Finish::OutOfTime, first_.going, second_.going);
        }
    }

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
            end = std::min(end, 1 + (side == 0 ? first_ : second_).most_steps_survived);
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

    /// Given the counts of steps the sides are independent, so their chances multiply.
    void finish(State node, Finish how, const Table& first, const Table& second) {
        const Counts& counts = counts_[node];
        if (counts.weights.empty()) {
            return;
        }
        const auto lift = weight_of<Weight>(1, schedule_.scale_on_arrival(node));
        for (std::size_t one = 0; one < first.front().size(); ++one) {
            std::vector<Weight> by_other(second.front().size());
            for (std::size_t row = 0; row < counts.size[1]; ++row) {
                Weight sum{};
                for (std::size_t column = 0; column < counts.size[0]; ++column) {
                    add_product(sum, counts.weights[row * counts.size[0] + column],
                                first[counts.least[0] + column][one]);
                }
                for (std::size_t other = 0; other < by_other.size(); ++other) {
                    add_product(by_other[other], sum, second[counts.least[1] + row][other]);
                }
                budget_.spend(cost_of_products(static_cast<long>(counts.size[0] + by_other.size()), sum, sum));
            }
            for (std::size_t other = 0; other < by_other.size(); ++other) {
                if (!is_zero(by_other[other])) {
                    add_product(ends_of_turn_[{how, turn_, schedule_.nodes[node].summary, one, other}], by_other[other],
                                lift);
                }
            }
        }
    }

    const Schedule& schedule_;
    Budget& budget_;
    StoppingTime<Weight> first_;
    StoppingTime<Weight> second_;
    std::vector<std::vector<std::pair<State, Weight>>> arrivals_;
    std::vector<Counts> counts_;
    std::map<NumberedEnd, Weight> ends_of_turn_;
    mpz_class out_of_;
    long turn_ = 0;
};

/// Whether whole numbers would take no more than some milliseconds.
bool is_cheap(long turns, const Schedule& schedule, const Course& first, const Course& second) {
    constexpr double most_bits = 2048;
    constexpr double most_limb_products = 4e6;
    const auto real = [](long number) { return static_cast<double>(number); };
    const auto bits_of = [](const mpz_class& scale) {
        return static_cast<double>(mpz_sizeinbase(scale.get_mpz_t(), 2));
    };
    double bits = real(turns) * (bits_of(schedule.turn_scale) - 1);
    double products = real(turns) * real(schedule.move_count);
    for (const Schedule::Steps& steps : schedule.steps_a_turn) {
        products *= 1 + real(turns * (steps.most - steps.least)) / 2;
    }
    for (const Course* course : {&first, &second}) {
        bits += bits_of(course->graph.start_scale) + real(course->steps) * bits_of(course->graph.scale);
        products += real(course->graph.most_products);
    }
    return bits <= most_bits && products * (4 + bits / 64) <= most_limb_products;
}

} // namespace

Bounded<NumberedEnd> raced(long turns, const Runner& clock, const Runner& first, const Runner& second,
                           Precision precision, Budget& budget) {
    const Schedule schedule(clock, turns);
    const Course one(first, turns * schedule.steps_a_turn[0].most);
    const Course other(second, turns * schedule.steps_a_turn[1].most);
    if (precision == Precision::Exact ||
        (precision == Precision::ExactIfCheap && is_cheap(turns, schedule, one, other))) {
        return {Racing<mpz_class>(schedule, one, other, budget).run(turns), 0};
    }
    return bounded_by_excess(Racing<Ceiling>(schedule, one, other, budget).run(turns));
}

} // namespace farlook::chain
