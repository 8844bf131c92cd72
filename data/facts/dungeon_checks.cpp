#include "data/facts/dungeon_checks.h"

#include "data/facts/fact_table.h"
#include "model/game/terrain.h"

#include <filesystem>
#include <map>
#include <set>

namespace farlook {
namespace {

constexpr int most_branch_levels = 100;
constexpr int most_level_variants = 100;

template <class Fact>
void check_each(const std::vector<Fact>& facts, const std::string& folder, const char* rule, const auto& keeps) {
    for (std::size_t row = 0; row < facts.size(); ++row) {
        if (!keeps(facts[row])) {
            fail_in_fact_file((std::filesystem::path(folder) / FactTable<Fact>::name()).string() + ".tsv", row + 2,
                              rule);
        }
    }
}

bool is_well_drawn(const LevelLayout& layout) {
    std::string symbols = std::string(terrain_symbols) + random_square;
    for (const std::string& mixture : layout.mixtures) {
        if (mixture.size() < 2 || mixture.find_first_not_of(terrain_symbols, 1) != std::string::npos) {
            return false;
        }
        symbols += mixture.front();
    }
    return std::all_of(layout.rows.begin(), layout.rows.end(), [&](const std::string& row) {
        return row.size() == layout.rows.front().size() && row.find_first_not_of(symbols) == std::string::npos;
    });
}

bool lies_on(const LevelLayout& layout, const MapArea& area) {
    return area.left >= 0 && area.top >= 0 && area.width > 0 && area.height > 0 &&
           area.top + area.height <= std::ssize(layout.rows) &&
           area.left + area.width <= std::ssize(layout.rows.front());
}

} // namespace

void check_dungeon(const GameFacts& facts, const std::string& folder) {
    std::set<std::string> branches;
    check_each(facts.branches, folder, "a branch needs a name of its own, 1 to 100 levels and an earlier parent",
               [&](const DungeonBranch& branch) {
                   return (branches.empty() ? branch.parent.empty() : branches.contains(branch.parent)) &&
                          branches.insert(branch.name).second && branch.fewest_levels >= 1 &&
                          branch.fewest_levels <= branch.most_levels && branch.most_levels <= most_branch_levels;
               });
    check_each(facts.levels, folder, "a level needs a known branch, 1 to 100 percent and at most 100 variants",
               [&](const SpecialLevel& level) {
                   return branches.contains(level.branch) && level.percent >= 1 && level.percent <= 100 &&
                          level.variants >= 0 && level.variants <= most_level_variants;
               });
    std::map<std::string, const LevelLayout*> layouts;
    check_each(facts.layouts, folder, "a layout needs a name of its own, and rows of one width with known symbols",
               [&](const LevelLayout& layout) {
                   return layouts.emplace(layout.name, &layout).second && is_well_drawn(layout);
               });
    check_each(facts.features, folder, "a feature must lie on the map of a known layout",
               [&](const LevelFeature& feature) {
                   return layouts.contains(feature.layout) &&
                          std::all_of(feature.places.begin(), feature.places.end(),
                                      [&](const MapArea& area) { return lies_on(*layouts[feature.layout], area); });
               });
}

} // namespace farlook
