#include "model/chance/chain.h"

#include "model/text/errors.h"

#include <algorithm>
#include <deque>
#include <set>

namespace farlook::chain {
namespace {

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
        throw BadInput(tr("this may never end; give a number of tries"), "times");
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
