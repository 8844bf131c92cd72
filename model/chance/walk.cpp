#include "model/chance/walk.h"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>

namespace farlook::chain {
namespace {

/// Empty as soon as the work that is left looks like taking the cost past the allowance.
template <class Weight>
std::optional<Distribution<State>> walk_through(const Graph& graph, long tries, double allowance, Budget& budget) {
    Walk<Weight> walk(graph, budget);
    mpz_class out_of = graph.start_scale;
    for (long done = 1; done <= tries && walk.moving(); ++done) {
        const auto cost = static_cast<double>(walk.step());
        allowance -= cost;
        if (cost * static_cast<double>(tries - done) > allowance) {
            return std::nullopt;
        }
        if constexpr (std::is_same_v<Weight, mpz_class>) {
            out_of *= graph.scale;
        }
    }
    // The rule that draws a state reduces its chance a few times more.
    constexpr long reductions_of_each = 4;
    const long held =
        std::count_if(walk.weights.begin(), walk.weights.end(), [](const Weight& weight) { return !is_zero(weight); });
    if (static_cast<double>(held * reductions_of_each * cost_of_reducing(mpz_size(out_of.get_mpz_t()))) > allowance) {
        return std::nullopt;
    }
    Distribution<State> states;
    for (State state = 0; state < walk.weights.size(); ++state) {
        if (!is_zero(walk.weights[state])) {
            states.emplace_hint(states.end(), state, chance_of(walk.weights[state], out_of, budget));
        }
    }
    return states;
}

template <class Weight>
Distribution<State> walk_to_the_end(const Graph& graph, long tries, Budget& budget) {
    return walk_through<Weight>(graph, tries, std::numeric_limits<double>::infinity(), budget)
        .value_or(Distribution<State>());
}

} // namespace

Graph::Graph(Distribution<State> first_states, long tries, const Transitions& transitions)
    : start(std::move(first_states)), rows(start.rbegin()->first + 1) {
    widen_to_hold(start_scale, start);
    std::map<Fraction, std::size_t> indices;
    // States are numbered as they are discovered, so those that need one more try are the next run of numbers.
    State state = 0;
    for (long left = tries; left > 0 && state < rows.size(); --left) {
        for (const State end = rows.size(); state < end; ++state) {
            const Distribution<State> moves = transitions(state);
            rows[state].reserve(moves.size());
            for (const auto& [to, chance] : moves) {
                const auto [entry, is_new] = indices.try_emplace(chance, chances.size());
                if (is_new) {
                    chances.push_back(chance);
                    scale = lcm(scale, big_denominator(chance));
                }
                rows[state].emplace_back(to, entry->second);
            }
            most_products += left * static_cast<long>(moves.size());
            if (!moves.empty()) {
                rows.resize(std::max(rows.size(), moves.rbegin()->first + 1));
            }
        }
    }
}

Distribution<State> after(long tries, const Transitions& transitions, Budget& budget) {
    return walk_to_the_end<mpz_class>(Graph({{0, 1}}, tries, transitions), tries, budget);
}

Bounded<State> roughly_after(long tries, const Transitions& transitions, Budget& budget) {
    const Graph graph({{0, 1}}, tries, transitions);
    if (auto exact = walk_through<mpz_class>(graph, tries, 0.5 * Budget::usual, budget)) {
        return {std::move(*exact), 0};
    }
    return bounded_by_excess(walk_to_the_end<Ceiling>(graph, tries, budget));
}

} // namespace farlook::chain
