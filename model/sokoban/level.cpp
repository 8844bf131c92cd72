#include "model/sokoban/level.h"

#include "model/dungeon/levels.h"
#include "model/text/errors.h"

#include <algorithm>
#include <string_view>

namespace farlook::setting {
constexpr Setting<bool> rules_end_with_holes{"sokoban/rules-end-with-holes"};
} // namespace farlook::setting

namespace farlook {
namespace sokoban {

namespace {

bool is_sokoban(const Game& game, const LevelLayout& layout) {
    const SpecialLevel* level = dungeon::level_of(game, layout);
    return level != nullptr && level->branch == "Sokoban";
}

std::map<Square, Ground> ground_of(const LevelLayout& layout) {
    std::map<Square, Ground> ground;
    for (std::size_t row = 0; row < layout.rows.size(); ++row) {
        for (std::size_t column = 0; column < layout.rows[row].size(); ++column) {
            if (const char terrain = layout.rows[row][column];
                std::string_view(".<>+").find(terrain) != std::string_view::npos) {
                ground[{static_cast<int>(row), static_cast<int>(column)}] =
                    terrain == '+' ? Ground::Door : Ground::Floor;
            }
        }
    }
    return ground;
}

} // namespace

Level::Level(const Game& its_game, const LevelLayout& its_layout) : game(&its_game), layout(&its_layout) {
    if (!is_sokoban(*game, *layout)) {
        throw BadInput(tr("%1 is no Sokoban level; try soko4-1").arg(layout->name));
    }
    start.ground = ground_of(*layout);
    start.rules_end_with_holes = (*game)[setting::rules_end_with_holes];
    std::set<Square> doors;
    for (const LevelFeature& feature : game->features(*layout)) {
        if (feature.kind == "monster" && feature.has("disguised")) {
            mimics += feature.count;
        }
        if (!feature.has_fixed_place()) {
            continue;
        }
        const Square square{feature.places.front().top, feature.places.front().left};
        if (feature.name == "boulder") {
            start.position.boulders.insert(square);
        } else if (feature.name == "pit" || feature.name == "hole") {
            start.position.holes.insert(square);
            has_pits = feature.name == "pit";
        } else if (feature.name == "rolling boulder") {
            start.ground[square] = Ground::Roller;
            fixtures.push_back(feature);
        } else if (feature.kind == "door") {
            doors.insert(square);
            has_locked_door = has_locked_door || feature.name == "locked";
            fixtures.push_back(feature);
        } else if (feature.kind == "stairs" && feature.name == "up") {
            start.exits.insert(square);
            fixtures.push_back(feature);
        } else if (feature.kind == "stairs" || feature.kind == "branch") {
            start.ground[square] = Ground::StairsDown;
            start.position.hero = square;
            fixtures.push_back(feature);
        }
    }
    is_top = start.exits.empty();
    if (is_top) {
        start.exits = doors;
    }
}

std::vector<const LevelLayout*> all_layouts(const Game& game) {
    std::vector<const LevelLayout*> layouts;
    for (const LevelLayout& layout : game.layouts()) {
        if (is_sokoban(game, layout)) {
            layouts.push_back(&layout);
        }
    }
    std::ranges::stable_sort(layouts, {},
                             [&](const LevelLayout* layout) { return -dungeon::level_of(game, *layout)->range.first; });
    return layouts;
}

} // namespace sokoban
} // namespace farlook
