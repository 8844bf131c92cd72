#include "model/sokoban/solver/search.h"

#include <algorithm>

namespace farlook::sokoban {

Search::Search(const Board& board, const State& start, const Aim& aim, Losses& losses, Effort& effort, Guide* guide)
    : board_(board), aim_(aim), losses_(losses), effort_(effort), guide_(guide), table_(256) {
    add({start}, board.reach(start.hero, start.boulders, start.holes));
}

Search::Result Search::run(long units) {
    for (const long until = effort_.spent() + units; !queues_.empty();) {
        if (effort_.spent() >= until || effort_.is_over()) {
            return Result::Paused;
        }
        const Waiting waiting = take();
        const State& state = nodes_[waiting.second].state;
        const Cells reach = board_.reach(state.hero, state.boulders, state.holes);
        effort_.spend(3);
        if (is_goal(state, reach)) {
            found_ = waiting.second;
            return Result::Found;
        }
        filled_all_ = filled_all_ || state.holes.empty();
        if (!guide_ || !put_off(waiting, reach)) {
            expand(waiting.second, reach);
        }
    }
    return Result::Exhausted;
}

std::vector<Shift> Search::path() const {
    std::vector<Shift> path;
    for (Index index = found_; index != 0; index = nodes_[index].parent) {
        const Node& node = nodes_[index];
        path.push_back({node.from, node.to, node.state.hero, !node.state.boulders.has(node.to)});
    }
    std::reverse(path.begin(), path.end());
    return path;
}

Search::Waiting Search::take() {
    auto queue = queues_.upper_bound(turn_);
    if (queue == queues_.end()) {
        queue = queues_.begin();
    }
    turn_ = queue->first;
    const Waiting waiting = queue->second.top();
    queue->second.pop();
    if (queue->second.empty()) {
        queues_.erase(queue);
    }
    return waiting;
}

void Search::put(const Waiting& waiting) {
    const Node& node = nodes_[waiting.second];
    queues_[{node.state.boulders.size(), guide_ && guide_->style().tries_every_waste ? node.lost : 0}].push(waiting);
}

bool Search::is_goal(const State& state, const Cells& reach) const {
    return board_.is_bottomless() ? state.boulders.size() <= aim_.spare : !(reach & board_.exits()).empty();
}

// Few positions are ever taken from a queue, so the closer look waits until then.
bool Search::put_off(const Waiting& waiting, const Cells& reach) {
    Node& node = nodes_[waiting.second];
    const int more = guide_->waste(node.state, reach) - node.lost;
    if (more <= 0) {
        return false;
    }
    node.lost = static_cast<std::uint8_t>(node.lost + more);
    if (node.lost <= aim_.spare) {
        put({waiting.first + guide_->style().waste * more, waiting.second});
    }
    return true;
}

void Search::expand(Index index, const Cells& reach) {
    const Node& node = nodes_[index];
    Shifts shifts;
    // Wherever the boulder that was moved last can go from here, it could go from where it was.
    for (const Cell boulder : node.state.boulders.without(node.to)) {
        add_shifts(board_, node.state, reach, boulder, shifts);
    }
    effort_.spend(static_cast<long>(shifts.all.size()));
    met_chance_ = met_chance_ || shifts.met_chance;

    const auto nearest_sink = std::ranges::min_element(
        shifts.all, {}, [](const Shift& shift) { return std::pair(!shift.sinks, shift.pushes); });
    if (aim_.greedy && nearest_sink != shifts.all.end() && nearest_sink->sinks) {
        shifts.all = {*nearest_sink};
    }
    for (const Shift& shift : shifts.all) {
        const State next = after(board_, node.state, shift);
        const int cost = shift.sinks ? 0 : node.cost + 2 + (guide_ ? guide_->cost(node.state, shift) : 0);
        add({next, index, cost, shift.from, shift.to},
            shift.sinks ? board_.reach(next.hero, next.boulders, next.holes) : shift.reach);
    }
}

void Search::add(Node node, const Cells& reach) {
    node.state.hero = reach.first();
    const Cells lost = losses_.lost(node.state);
    if (lost.size() > aim_.spare || !is_new(node.state)) {
        return;
    }
    node.lost = static_cast<std::uint8_t>(lost.size());
    nodes_.push_back(node);
    effort_.spend(guide_ ? 2 : 0);
    put({node.cost + (guide_ ? guide_->drawbacks(node.state, reach, lost) : 0), static_cast<Index>(nodes_.size() - 1)});
}

bool Search::is_new(const State& state) {
    const auto slot_for = [&](const State& wanted) -> Index& {
        std::size_t slot = StateHash{}(wanted) & (table_.size() - 1);
        while (table_[slot] != 0 && nodes_[table_[slot] - 1].state != wanted) {
            slot = (slot + 1) & (table_.size() - 1);
        }
        return table_[slot];
    };
    if (2 * nodes_.size() > table_.size()) {
        table_.assign(2 * table_.size(), 0);
        for (Index index = 0; index < nodes_.size(); ++index) {
            slot_for(nodes_[index].state) = index + 1;
        }
    }
    Index& slot = slot_for(state);
    if (slot != 0) {
        return false;
    }
    slot = static_cast<Index>(nodes_.size() + 1);
    return true;
}

} // namespace farlook::sokoban
