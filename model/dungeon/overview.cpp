#include "model/dungeon/overview.h"

#include "model/document/cells.h"
#include "model/dungeon/levels.h"

namespace farlook::dungeon {
namespace {

Landmark landmark_of(const std::string& name) {
    const auto found = std::find_if(landmarks().begin(), landmarks().end(), [&](const Landmark& landmark) {
        return landmark.name == name && landmark.below == 0;
    });
    return found == landmarks().end() ? Landmark{{}, name} : *found;
}

/// Its portal is made with some vault, and not where the dungeon's plan says.
bool is_placed_later(const DungeonBranch& branch) {
    return branch.name == "Fort Ludios";
}

Fraction mean_depth(const Spot& spot) {
    Fraction sum;
    Fraction total;
    for (const auto& [depth, chance] : spot.depths) {
        if (depth != no_such_level) {
            sum += depth * chance;
            total += chance;
        }
    }
    // What has no depth goes among the middle ones.
    return total == 0 ? Fraction(spot.depths.empty() ? 18 : 11) : Fraction(sum / total);
}

Phrase way_in(const Spot& spot) {
    const DungeonBranch& branch = *spot.branch;
    Phrase length = branch.most_levels == 1 ? tr("one level")
                    : branch.fewest_levels == branch.most_levels
                        ? tr("%1 levels").arg(branch.most_levels)
                        : tr("%1 to %2 levels").arg(branch.fewest_levels).arg(branch.most_levels);
    if (branch.parent.empty()) {
        return length;
    }
    if (is_placed_later(branch)) {
        return tr("by a portal in a vault, in some games");
    }
    if (branch.upward && spot.depths.begin()->first == 1) {
        return tr("up from depth 1, with the Amulet");
    }
    return (branch.by_portal ? tr("%1, by a portal at depth %2")
            : branch.upward  ? tr("%1, up from depth %2")
                             : tr("%1, down from depth %2"))
        .arg(length)
        .arg(depth_range(spot));
}

doc::ListItem spot_item(const Spot& spot) {
    std::vector<Phrase> parts;
    if (spot.branch != nullptr) {
        parts.push_back(way_in(spot));
    } else if (!depth_range(spot).empty()) {
        parts.push_back(tr("depth %1").arg(depth_range(spot)));
    }
    if (const auto missing = spot.depths.find(no_such_level); missing != spot.depths.end()) {
        parts.push_back(missing->second == 1 ? tr("not in this game")
                                             : tr("in %1 of games").arg(Phrase::chance(1 - missing->second)));
    }
    doc::ListItem item{{doc::Link{spot.page, spot.title}}, spot_list(spot).items};
    if (!parts.empty()) {
        item.content.emplace_back(doc::Text{Phrase::list({": ", Phrase::list(parts)}, "")});
    }
    item.content.emplace_back(doc::Citation{spot.source});
    return item;
}

} // namespace

Spot branch_spots(const Game& game, const DungeonBranch& branch, const std::vector<Find>& finds) {
    const auto located = [&](Spot spot, bool has_depth) {
        spot.depths = has_depth ? depths_of(game, spot.landmark, finds) : Distribution<int>();
        return spot;
    };
    const std::string title = branch_title(branch.name);
    Spot whole = located({title, title, landmark_of(branch.name), {}, &branch, branch.source},
                         !branch.parent.empty() && !is_placed_later(branch));
    const bool is_aloft = branch.upward && !whole.depths.empty() && whole.depths.begin()->first == 1;
    for (const SpecialLevel& level : game.levels()) {
        // The plan has a level "dummy" only to fix the Planes' depths.
        if (level.branch == branch.name && !branch.by_portal && level.name != "dummy") {
            whole.within.push_back(located({level_title(level.name).english(),
                                            level_page(level),
                                            landmark_of(level.name),
                                            {},
                                            nullptr,
                                            level.source},
                                           !is_aloft));
        }
        if (level.branch == branch.name && level.name == "sanctum") {
            whole.within.push_back(located(
                {"vibrating square", "vibrating square", landmark_named("vibrating-square"), {}, nullptr, level.source},
                true));
        }
    }
    for (const DungeonBranch& child : game.branches()) {
        if (child.parent == branch.name) {
            whole.within.push_back(branch_spots(game, child, finds));
        }
    }
    std::stable_sort(whole.within.begin(), whole.within.end(),
                     [](const Spot& left, const Spot& right) { return mean_depth(left) < mean_depth(right); });
    return whole;
}

Phrase depth_range(const Spot& spot) {
    const auto first = spot.depths.upper_bound(no_such_level);
    if (first == spot.depths.end()) {
        return {};
    }
    const int last = spot.depths.rbegin()->first;
    return first->first == last ? std::to_string(last) : tr("%1 to %2").arg(first->first).arg(last);
}

doc::List spot_list(const Spot& branch) {
    doc::List list;
    for (const Spot& spot : branch.within) {
        list.items.push_back(spot_item(spot));
    }
    return list;
}

doc::Document overview(const Game& game, const Spot& dungeon) {
    return {tr("The dungeon"), {game.id()}, {doc::List{{spot_item(dungeon)}}}};
}

} // namespace farlook::dungeon
