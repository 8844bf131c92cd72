#include "model/mechanics/levels/placement.h"

#include "model/game/dungeon.h"

namespace farlook {
namespace {

/// The depth of what is sought, while it is still to be placed.
constexpr int not_yet_placed = no_such_level - 1;

/// The floor of each level placed so far; 0 if it is missing, or no longer matters.
using Floors = std::vector<int>;

/// One branch of a given length. Its levels are placed in order, and then the entrances to other branches.
class BranchPlan {
public:
    BranchPlan(const Game& game, const DungeonBranch& branch, int length) : length_(length) {
        for (const SpecialLevel& level : game.levels()) {
            if (level.branch == branch.name) {
                levels.push_back(&level);
            }
        }
        for (const DungeonBranch& other : game.branches()) {
            if (other.parent == branch.name) {
                children.push_back(&other);
            }
        }
    }

    std::vector<int> floors_in(const LevelRange& range, const Floors& floors) const {
        int first = range.first < 0 && range.after.empty() ? length_ + range.first + 1 : range.first;
        for (std::size_t index = 0; index < floors.size(); ++index) {
            first += levels[index]->name == range.after ? floors[index] : 0;
        }
        std::vector<int> result;
        for (int floor = std::max(first, 1); floor <= length_ && (range.choices < 0 || floor < first + range.choices);
             ++floor) {
            result.push_back(floor);
        }
        return result;
    }

    /// Where the next level can go: on a free floor that leaves room for all the later ones.
    std::vector<int> next_floors(const Floors& floors, bool one_is_enough = false) const {
        std::vector<int> result;
        for (const int floor : floors_in(levels[floors.size()]->range, floors)) {
            Floors more = floors;
            more.push_back(floor);
            if ((result.empty() || !one_is_enough) && std::find(floors.begin(), floors.end(), floor) == floors.end() &&
                (more.size() == levels.size() || !next_floors(more, true).empty())) {
                result.push_back(floor);
            }
        }
        return result;
    }

    /// Forgets the floors that nothing later can run into or is counted from, so that equal plans merge.
    Floors pruned(Floors floors) const {
        int shallowest = length_ + 1;
        std::vector<std::string_view> anchors;
        for (std::size_t index = floors.size(); index < levels.size(); ++index) {
            const LevelRange& range = levels[index]->range;
            const auto is_anchor = [&](const SpecialLevel* level) { return level->name == range.after; };
            // One that follows a level yet to be placed lies no higher than that can.
            if (range.first < 0 || std::none_of(levels.begin() + std::ssize(floors), levels.end(), is_anchor)) {
                const std::vector<int> possible = floors_in(range, floors);
                shallowest = std::min(shallowest, possible.empty() ? 0 : possible.front());
            }
            anchors.push_back(range.after);
        }
        for (const DungeonBranch* child : children) {
            anchors.push_back(child->entrance.after);
        }
        for (std::size_t index = 0; index < floors.size(); ++index) {
            if (floors[index] < shallowest &&
                std::find(anchors.begin(), anchors.end(), levels[index]->name) == anchors.end()) {
                floors[index] = 0;
            }
        }
        return floors;
    }

    std::vector<const SpecialLevel*> levels;
    std::vector<const DungeonBranch*> children;

private:
    int length_;
};

/// Gives, for each depth of what is sought, the chance of that together with all the finds.
class DepthSearch {
public:
    DepthSearch(const Game& game, const Landmark& sought, const std::vector<Find>& finds)
        : game_(game), sought_(sought), finds_(finds) {}

    /// `arrival` is the depth at which she enters the branch.
    const Distribution<int>& through(const DungeonBranch& branch, int arrival) {
        const auto [known, is_new] = known_.try_emplace({&branch, arrival});
        for (int length = branch.fewest_levels; is_new && length <= branch.most_levels; ++length) {
            const int entry = std::clamp(branch.entry < 0 ? length + branch.entry + 1 : branch.entry, 1, length);
            const BranchPlan plan(game_, branch, length);
            States states{{{{}, not_yet_placed}, fraction(1, branch.most_levels - branch.fewest_levels + 1)}};
            for (const SpecialLevel* level : plan.levels) {
                states = with_level(states, plan, *level, arrival - entry);
            }
            for (const DungeonBranch* child : plan.children) {
                states = with_entrance(states, plan, *child, arrival - entry);
            }
            for (const auto& [state, chance] : states) {
                known->second[state.second] += chance;
            }
        }
        return known->second;
    }

private:
    using States = Distribution<std::pair<Floors, int>>;

    /// Nothing if a find says otherwise; or else the depth of what is sought, which this may be.
    std::optional<int> settle(const std::string& name, int depth, int so_far) const {
        const auto depth_of = [&](const Landmark& landmark) {
            return depth == no_such_level ? depth : depth + landmark.below;
        };
        const auto denies = [&](const Find& find) {
            return find.landmark.name == name && find.depth != depth_of(find.landmark);
        };
        if (std::any_of(finds_.begin(), finds_.end(), denies)) {
            return {};
        }
        return sought_.name == name ? depth_of(sought_) : so_far;
    }

    States with_level(const States& states, const BranchPlan& plan, const SpecialLevel& level, int above) const {
        States next;
        for (const auto& entry : states) {
            const auto add = [&](int floor, const Fraction& share) {
                if (const auto sought =
                        settle(level.name, floor == 0 ? no_such_level : above + floor, entry.first.second)) {
                    Floors floors = entry.first.first;
                    floors.push_back(floor);
                    next[{plan.pruned(std::move(floors)), *sought}] += entry.second * share;
                }
            };
            const std::vector<int> floors = plan.next_floors(entry.first.first);
            for (const int floor : floors) {
                add(floor, fraction(level.percent, 100 * std::ssize(floors)));
            }
            if (level.percent < 100) {
                add(0, fraction(100 - level.percent, 100));
            }
        }
        return next;
    }

    bool is_concerned(const DungeonBranch& branch) const {
        const auto is_named = [&](const std::string& name) {
            return sought_.name == name || std::any_of(finds_.begin(), finds_.end(),
                                                       [&](const Find& find) { return find.landmark.name == name; });
        };
        return is_named(branch.name) ||
               std::any_of(
                   game_.levels().begin(), game_.levels().end(),
                   [&](const SpecialLevel& level) { return level.branch == branch.name && is_named(level.name); }) ||
               std::any_of(game_.branches().begin(), game_.branches().end(), [&](const DungeonBranch& child) {
                   return child.parent == branch.name && is_concerned(child);
               });
    }

    /// The releases give no two entrances a depth in common, so each is placed on its own.
    States with_entrance(const States& states, const BranchPlan& plan, const DungeonBranch& child, int above) {
        if (!is_concerned(child)) {
            return states;
        }
        States next;
        for (const auto& [state, chance] : states) {
            const std::vector<int> floors = plan.floors_in(child.entrance, state.first);
            for (const int floor : floors) {
                const std::optional<int> sought = settle(child.name, above + floor, state.second);
                if (!sought) {
                    continue;
                }
                for (const auto& [within, share] : through(child, above + floor +
                                                                      (child.by_portal ? 0
                                                                       : child.upward  ? -1
                                                                                       : 1))) {
                    next[{state.first, within == not_yet_placed ? *sought : within}] +=
                        chance * share / std::ssize(floors);
                }
            }
        }
        return next;
    }

    const Game& game_;
    const Landmark& sought_;
    const std::vector<Find>& finds_;
    std::map<std::pair<const DungeonBranch*, int>, Distribution<int>> known_;
};

} // namespace

Distribution<int> depths_of(const Game& game, const Landmark& landmark, const std::vector<Find>& finds) {
    if (game.branches().empty()) {
        return {};
    }
    DepthSearch search(game, landmark, finds);
    Distribution<int> depths = search.through(game.branches().front(), 1);
    depths.erase(not_yet_placed);
    Fraction total;
    for (const auto& entry : depths) {
        total += entry.second;
    }
    for (auto& entry : depths) {
        entry.second /= total;
    }
    return depths;
}

} // namespace farlook
