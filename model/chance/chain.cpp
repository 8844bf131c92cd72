#include "model/chance/chain.h"

#include "model/text/errors.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <set>
#include <vector>

namespace farlook::chain {
namespace {

/// Whole-number weights over one denominator: no try has to reduce a fraction.
class Walk {
public:
    Walk(const Transitions& transitions, Budget& budget) : transitions_(transitions), budget_(budget) {}

    /// Returns false once every state that holds weight has stopped.
    bool step() {
        if (!discover_rows()) {
            return false;
        }
        next_.resize(state_count_);
        const auto limbs = static_cast<long>(mpz_size(denominator_.get_mpz_t()));
        const auto cost = 1 + limbs * static_cast<long>(mpz_size(scale_.get_mpz_t())) / 16;
        for (State from = 0; from < weights_.size(); ++from) {
            if (weights_[from] == 0) {
                continue;
            }
            budget_.spend(cost * static_cast<long>(rows_[from].moves.size()));
            for (const auto& [to, weight] : rows_[from].moves) {
                mpz_addmul(next_[to].get_mpz_t(), weights_[from].get_mpz_t(), weight.get_mpz_t());
            }
            weights_[from] = 0;
        }
        weights_.swap(next_);
        denominator_ *= scale_;
        return true;
    }

    Distribution<State> position() const {
        Distribution<State> states;
        for (State state = 0; state < weights_.size(); ++state) {
            if (weights_[state] != 0) {
                Fraction chance(weights_[state], denominator_);
                budget_.spend_on(chance);
                chance.canonicalize();
                states.emplace(state, std::move(chance));
            }
        }
        return states;
    }

private:
    struct Row {
        std::vector<std::pair<State, mpz_class>> moves; ///< Out of scale_.
        bool stopped = false;
    };

    bool discover_rows() {
        rows_.resize(weights_.size());
        bool moving = false;
        for (State state = 0; state < weights_.size(); ++state) {
            if (weights_[state] == 0) {
                continue;
            }
            if (rows_[state].moves.empty()) {
                learn_row(state);
            }
            moving = moving || !rows_[state].stopped;
        }
        return moving;
    }

    void learn_row(State state) {
        Distribution<State> chances = transitions_(state);
        if (chances.empty()) {
            chances[state] = 1;
        }
        mpz_class scale = scale_;
        for (const auto& [to, chance] : chances) {
            scale = lcm(scale, chance.get_den());
            state_count_ = std::max(state_count_, to + 1);
        }
        rescale(scale);
        rows_[state].stopped = chances.size() == 1 && chances.contains(state);
        for (const auto& [to, chance] : chances) {
            rows_[state].moves.emplace_back(to, chance.get_num() * (scale_ / chance.get_den()));
        }
    }

    void rescale(const mpz_class& scale) {
        if (scale == scale_) {
            return;
        }
        const mpz_class factor = scale / scale_;
        for (Row& row : rows_) {
            budget_.spend(static_cast<long>(row.moves.size()));
            for (auto& move : row.moves) {
                move.second *= factor;
            }
        }
        scale_ = scale;
    }

    const Transitions& transitions_;
    Budget& budget_;
    std::vector<Row> rows_;
    std::vector<mpz_class> weights_{1};
    std::vector<mpz_class> next_;
    mpz_class denominator_ = 1;
    mpz_class scale_ = 1;
    State state_count_ = 1;
};

struct Node {
    Distribution<State> moves;
    std::set<State> comes_from;
    Fraction tries = 1;
};

std::deque<Node> reachable_graph(const Transitions& transitions) {
    std::deque<Node> nodes(1);
    for (State state = 0; state < nodes.size(); ++state) {
        nodes[state].moves = transitions(state);
        for (const auto& move : nodes[state].moves) {
            nodes.resize(std::max(nodes.size(), move.first + 1));
            nodes[move.first].comes_from.insert(state);
        }
    }
    return nodes;
}

/// Staying put is a reroll: the other moves are renormalised, and each takes more tries.
void remove_self_loop(Node& node, State state) {
    const auto loop = node.moves.find(state);
    if (loop == node.moves.end()) {
        return;
    }
    const Fraction leaving = 1 - loop->second;
    if (leaving == 0) {
        throw BadInput("this may never end; give a number of tries", "times");
    }
    node.moves.erase(loop);
    node.comes_from.erase(state);
    node.tries /= leaving;
    for (auto& move : node.moves) {
        move.second /= leaving;
    }
}

/// Reroutes every move into the state to wherever the state leads.
void bypass(std::deque<Node>& nodes, State state, Budget& budget) {
    const Node& node = nodes[state];
    for (const State from : node.comes_from) {
        const Fraction entering = nodes[from].moves.extract(state).mapped();
        nodes[from].tries += entering * node.tries;
        for (const auto& [to, chance] : node.moves) {
            Fraction& rerouted = nodes[from].moves[to];
            rerouted += entering * chance;
            budget.spend(20);
            budget.spend_on(rerouted);
            nodes[to].comes_from.insert(from);
        }
    }
    for (const auto& move : node.moves) {
        nodes[move.first].comes_from.erase(state);
    }
}

} // namespace

Distribution<State> after(long tries, const Transitions& transitions, Budget& budget) {
    Walk walk(transitions, budget);
    for (long done = 0; done < tries && walk.step(); ++done) {
    }
    return walk.position();
}

Ending ending(const Transitions& transitions, Budget& budget) {
    std::deque<Node> nodes = reachable_graph(transitions);
    if (nodes[0].moves.empty()) {
        return {{{0, 1}}, 0};
    }
    for (State state = nodes.size() - 1; state > 0; --state) {
        if (!nodes[state].moves.empty()) {
            remove_self_loop(nodes[state], state);
            bypass(nodes, state, budget);
            nodes[state] = {};
        }
    }
    remove_self_loop(nodes[0], 0);
    return {std::move(nodes[0].moves), std::move(nodes[0].tries)};
}

} // namespace farlook::chain
