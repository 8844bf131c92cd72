#include "model/chance/schedule.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace farlook::chain {
namespace {

void cover(std::array<Schedule::Steps, 2>& steps, const std::array<Schedule::Steps, 2>& more, bool is_first) {
    for (std::size_t side = 0; side < steps.size(); ++side) {
        steps[side] = {is_first ? more[side].least : std::min(steps[side].least, more[side].least),
                       std::max(steps[side].most, more[side].most)};
    }
}

} // namespace

Schedule::Schedule(const NumberedClock& clock, long turns) : nodes(1) {
    if (turns < 1) {
        throw std::logic_error("a race has no turns");
    }
    std::vector<State> turn_ends{0};
    for (long turn = 0; turn < turns && !turn_ends.empty(); ++turn) {
        for (const State number : std::exchange(turn_ends, {})) {
            visit(clock, number, turn_ends);
            turn_scale = lcm(turn_scale, nodes[number].scale);
            cover(steps_a_turn, nodes[number].steps, number == 0);
        }
    }
    std::reverse(order.begin(), order.end());
    for (Node& node : nodes) {
        if (node.cue == Cue::EndTurn) {
            node.scale = turn_scale;
        }
    }
}

mpz_class Schedule::scale_on_arrival(State node) const {
    return nodes[node].cue == Cue::EndTurn ? mpz_class(1) : nodes[node].scale;
}

void Schedule::visit(const NumberedClock& clock, State number, std::vector<State>& turn_ends) {
    Node& node = nodes[number];
    node.seen = Node::Seen::Begun;
    for (auto& [state, chance] : number == 0 ? clock.start() : clock.step(number - 1)) {
        node.moves[state + 1] = std::move(chance);
    }
    for (State added = nodes.size(); added <= node.moves.rbegin()->first; ++added) {
        nodes.push_back({clock.cue(added - 1)});
        if (nodes.back().cue == Cue::EndTurn) {
            turn_ends.push_back(added);
        }
    }
    for (const auto& [to, chance] : node.moves) {
        const Node& next = nodes[to];
        const bool ends_turn = next.cue == Cue::EndTurn;
        if (!ends_turn && next.seen == Node::Seen::Begun) {
            throw std::logic_error("a clock came to a state twice in one turn");
        }
        if (!ends_turn && next.seen == Node::Seen::No) {
            visit(clock, to, turn_ends);
        }
        node.scale = lcm(node.scale, big_denominator(chance) * scale_on_arrival(to));
        cover(node.steps, ends_turn ? std::array<Steps, 2>() : next.steps, to == node.moves.begin()->first);
        ++move_count;
    }
    if (node.cue == Cue::StepFirst || node.cue == Cue::StepSecond) {
        Steps& own = node.steps[node.cue == Cue::StepFirst ? 0 : 1];
        own = {own.least + 1, own.most + 1};
    }
    node.seen = Node::Seen::Done;
    order.push_back(number);
}

} // namespace farlook::chain
