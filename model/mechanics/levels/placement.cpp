#include "model/mechanics/levels/placement.h"

#include "model/game/dungeon.h"

#include <limits>
#include <ranges>
#include <span>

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

    auto floors_in(const LevelRange& range, const Floors& floors) const {
        int first = range.first < 0 && range.after.empty() ? length_ + range.first + 1 : range.first;
        for (std::size_t index = 0; !range.after.empty() && index < floors.size(); ++index) {
            first += levels[index]->name == range.after ? floors[index] : 0;
        }
        const int start = std::max(first, 1);
        const int end = range.choices < 0 ? length_ + 1 : std::min(length_ + 1, first + range.choices);
        return std::views::iota(start, std::max(start, end));
    }

    /// Where the next level can go.
    std::vector<int> next_floors(Floors floors) const {
        std::vector<int> result;
        for (const int floor : floors_in(levels[floors.size()]->range, floors)) {
            if (can_take(floors, floor)) {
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
                const auto possible = floors_in(range, floors);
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
    /// Whether that floor is free for the next level, and leaves room for all the later ones.
    bool can_take(Floors& floors, int floor) const {
        if (std::find(floors.begin(), floors.end(), floor) != floors.end()) {
            return false;
        }
        floors.push_back(floor);
        const bool has_room =
            floors.size() == levels.size() || std::ranges::any_of(floors_in(levels[floors.size()]->range, floors),
                                                                  [&](int next) { return can_take(floors, next); });
        floors.pop_back();
        return has_room;
    }

    int length_;
};

/// Gives, for each depth of what is sought, the chance of that together with all the finds.
class DepthSearch {
public:
    DepthSearch(const Game& game, const Landmark& sought, const std::vector<Find>& finds)
        : game_(game), sought_(sought), finds_(finds) {}

    /// `arrival` is the depth at which she enters the branch.
    const Distribution<int>& through(const DungeonBranch& branch, int arrival) {
        const auto earlier = known_.lower_bound({&branch, std::numeric_limits<int>::min()});
        const bool is_shifted = finds_.empty() && earlier != known_.end() && earlier->first.first == &branch;
        const auto [known, is_new] = known_.try_emplace({&branch, arrival});
        if (is_new && is_shifted) {
            for (const auto& [depth, chance] : earlier->second) {
                const bool is_placed = depth != no_such_level && depth != not_yet_placed;
                known->second[is_placed ? depth + arrival - earlier->first.second : depth] = chance;
            }
            return known->second;
        }
        for (int length = branch.fewest_levels; is_new && length <= branch.most_levels; ++length) {
            const int entry = std::clamp(branch.entry < 0 ? length + branch.entry + 1 : branch.entry, 1, length);
            const BranchPlan plan(game_, branch, length);
            States states{{{{}, not_yet_placed}, fraction(1, branch.most_levels - branch.fewest_levels + 1)}};
            for (const SpecialLevel* level : std::span(plan.levels).first(levels_that_matter(plan))) {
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

    bool is_named(const std::string& name) const {
        return sought_.name == name ||
               std::any_of(finds_.begin(), finds_.end(), [&](const Find& find) { return find.landmark.name == name; });
    }

    /// How many of the levels must be placed. Those after the last that is named, or that a concerned entrance is
    /// counted from, always find room, and so change no chance.
    std::size_t levels_that_matter(const BranchPlan& plan) const {
        const auto matters = [&](const SpecialLevel* level) {
            return is_named(level->name) || std::ranges::any_of(plan.children, [&](const DungeonBranch* child) {
                       return child->entrance.after == level->name && is_concerned(*child);
                   });
        };
        return static_cast<std::size_t>(plan.levels.rend() -
                                        std::find_if(plan.levels.rbegin(), plan.levels.rend(), matters));
    }

    bool is_concerned(const DungeonBranch& branch) const {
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
            const auto floors = plan.floors_in(child.entrance, state.first);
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
