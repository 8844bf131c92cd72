#pragma once

#include "data/facts/layouts.h"

namespace farlook::layouts {

void visit_level_range(auto& range, auto& column) {
    column("first-level", range.first);
    column("choices", range.choices);
    column("counted-from", range.after);
}

template <>
struct Layout<DungeonBranch> {
    static constexpr std::string_view name = "branches";

    static void visit(auto& branch, auto& column) {
        column("name", branch.name);
        column("index", branch.index);
        column("fewest-levels", branch.fewest_levels);
        column("most-levels", branch.most_levels);
        column("entry", branch.entry);
        column("parent", branch.parent);
        visit_level_range(branch.entrance, column);
        column("by-portal", branch.by_portal);
        column("upward", branch.upward);
        column("entrance-line", branch.entrance_line);
        column("alignment", branch.alignment);
        column("flags", branch.flags);
    }
};

template <>
struct Layout<SpecialLevel> {
    static constexpr std::string_view name = "levels";

    static void visit(auto& level, auto& column) {
        column("name", level.name);
        column("index", level.index);
        column("branch", level.branch);
        visit_level_range(level.range, column);
        column("percent", level.percent);
        column("variants", level.variants);
        column("alignment", level.alignment);
        column("flags", level.flags);
    }
};

template <>
struct Layout<LevelLayout> {
    static constexpr std::string_view name = "layouts";

    static void visit(auto& layout, auto& column) {
        column("name", layout.name);
        column("index", layout.index);
        column("flags", layout.flags);
        column("surroundings", layout.surroundings);
        column("counts", layout.counts);
        column("mixtures", layout.mixtures);
        column("squares", layout.rows);
    }
};

template <>
struct Layout<LevelFeature> {
    static constexpr std::string_view name = "features";

    static void visit(auto& feature, auto& column) {
        column("name", feature.name);
        column("index", feature.index);
        column("layout", feature.layout);
        column("kind", feature.kind);
        column("title", feature.title);
        column("species", feature.species);
        column("flags", feature.flags);
        column("places", feature.places);
        column("count", feature.count);
        column("chance", feature.chance);
    }
};

} // namespace farlook::layouts
