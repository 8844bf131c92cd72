#pragma once

#include "model/chance/chain.h"
#include "model/chance/weight.h"

#include <utility>
#include <vector>

namespace farlook::chain {

/// As much of a chain as so many tries can reach.
struct Graph {
    Graph(Distribution<State> first_states, long tries, const Transitions& transitions);

    Distribution<State> start;
    /// Each different chance of a move, once: a thousand states may share a few hundred long fractions.
    std::vector<Fraction> chances;
    /// Each move's state and the index of its chance. Empty where the chain stops, and where only the last try leads.
    std::vector<std::vector<std::pair<State, std::size_t>>> rows;
    mpz_class start_scale = 1; ///< The common denominator of `start`.
    mpz_class scale = 1;       ///< The common denominator of the rows.
    long most_products = 0;    ///< That a walk through all the tries can need.
};

/// Where a chain stands, try by try. Whole weights are out of start_scale, times scale for each try made.
template <class Weight>
class Walk {
public:
    Walk(const Graph& graph, Budget& budget)
        : weights(graph.rows.size()),
          budget_(budget),
          rows_(graph.rows.size()),
          next_(graph.rows.size()),
          whole_(weight_of<Weight>(1, graph.scale)) {
        for (const auto& [state, chance] : graph.start) {
            weights[state] = weight_of<Weight>(chance, graph.start_scale);
        }
        std::vector<Weight> shares;
        shares.reserve(graph.chances.size());
        for (const Fraction& chance : graph.chances) {
            shares.push_back(weight_of<Weight>(chance, graph.scale));
        }
        for (State state = 0; state < rows_.size(); ++state) {
            rows_[state].reserve(graph.rows[state].size());
            for (const auto& [to, chance] : graph.rows[state]) {
                rows_[state].emplace_back(to, shares[chance]);
            }
            if (rows_[state].empty()) {
                rows_[state].emplace_back(state, whole_);
            }
        }
    }

    bool moving() const {
        for (State state = 0; state < rows_.size(); ++state) {
            if (!is_zero(weights[state]) && (rows_[state].size() > 1 || rows_[state].front().first != state)) {
                return true;
            }
        }
        return false;
    }

    /// Returns what it cost.
    long step() {
        long cost = static_cast<long>(rows_.size() / 16);
        for (State from = 0; from < rows_.size(); ++from) {
            if (is_zero(weights[from])) {
                continue;
            }
            cost += cost_of_products(static_cast<long>(rows_[from].size()), weights[from], whole_);
            for (const auto& [to, weight] : rows_[from]) {
                add_product(next_[to], weights[from], weight);
            }
            clear(weights[from]);
        }
        weights.swap(next_);
        budget_.spend(cost);
        return cost;
    }

    std::vector<Weight> weights;

private:
    Budget& budget_;
    std::vector<std::vector<std::pair<State, Weight>>> rows_;
    std::vector<Weight> next_;
    Weight whole_;
};

/// As after(), but if exact fractions would take much of the usual budget, the chances are rounded.
Bounded<State> roughly_after(long tries, const Transitions& transitions, Budget& budget);

} // namespace farlook::chain
