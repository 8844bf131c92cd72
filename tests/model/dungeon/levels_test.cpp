#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/dungeon/contents.h"
#include "model/dungeon/levels.h"
#include "model/dungeon/overview.h"
#include "model/game/terrain.h"
#include "model/pages/page.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <set>

namespace farlook::test {
namespace {

doc::Map map_of(const char* game_id, const char* name, const char* flip = "none") {
    const Game& game = knowledge().game(game_id);
    const LevelLayout& layout = dungeon::layout_named(game, name);
    return dungeon::level_map(game, layout, game.features(layout), dungeon::flips_named(game, layout, flip));
}

std::string square_name(const doc::Map& map, std::size_t column, std::size_t row) {
    return map.keys.at(map.rows.at(row).at(column)).name.english();
}

std::string depth_odds(const char* key, const char* found) {
    const Game& game = knowledge().game("3.6.7");
    std::string text;
    for (const auto& [depth, chance] : depths_of(game, landmark_named(key), read_finds(game, found))) {
        text += (depth == no_such_level ? "none" : std::to_string(depth)) + ':' + fraction_text(chance) + ' ';
    }
    return text;
}

void check_pages(const Game& game, const dungeon::Spot& spot) {
    INFO(spot.page);
    CHECK(!knowledge().pages_spelled(game, spot.page).empty());
    for (const dungeon::Spot& inner : spot.within) {
        check_pages(game, inner);
    }
}

} // namespace

TEST_CASE("Every layout allows for what the running games made, and promises nothing that they left out") {
    std::ifstream file(source_path("tests/facts/level-terrain.jsonl"));
    int levels = 0;
    for (std::string line; std::getline(file, line); ++levels) {
        const nlohmann::json made = nlohmann::json::parse(line);
        const Game& game = knowledge().game(made["game"].get<std::string>());
        const LevelLayout& layout = dungeon::layout_named(game, made["layout"].get<std::string>());
        INFO(game.id() << ' ' << layout.name);
        CHECK((!made["drawn"].get<bool>() || !layout.rows.empty()));
        for (const auto& [terrain, name] : counted_terrains) {
            const auto seen = made["counts"].value(std::string(name), std::vector{0, 0});
            INFO(name);
            CHECK((layout.count(terrain).least <= seen[0] && seen[1] <= layout.count(terrain).most));
        }
        const std::vector<LevelFeature> features = game.features(layout);
        for (const std::string kind : {"monster", "object"}) {
            auto seen = made["always"][kind + 's'].get<std::set<std::string>>();
            seen.merge(made["always-unnamed"][kind + 's'].get<std::set<std::string>>());
            for (const std::string& name : dungeon::always_there(game, features, kind)) {
                INFO(name);
                CHECK(seen.contains(name));
            }
        }
    }
    CHECK(levels == 278);
}

TEST_CASE("What the Castle is known for is certain, and on its map") {
    const Game& game = knowledge().game("3.6.7");
    const LevelLayout& castle = dungeon::layout_named(game, "Castle");
    CHECK(castle.count('}') == TerrainCount{'}', 179, 178, 178});
    CHECK(dungeon::always_there(game, game.features(castle), "object") ==
          std::vector<std::string>{"chest", "scroll of scare monster", "wand of wishing"});
    const doc::Map map = map_of("3.6.7", "castle");
    CHECK(square_name(map, 5, 8) == "span of a drawbridge");
    CHECK(square_name(map, 40, 8) == "trap door");
    CHECK_THAT(square_name(map, 58, 14), containing("may hold: chest"));
}

TEST_CASE("A map is flipped only as its game flips it") {
    std::vector<std::string> rows = doc::symbol_rows(map_of("5.0.0", "soko4-1"));
    std::reverse(rows.begin(), rows.end());
    CHECK(doc::symbol_rows(map_of("5.0.0", "soko4-1", "vertical")) == rows);
    CHECK(square_name(map_of("5.0.0", "castle", "horizontal"), 57, 8) == "span of a drawbridge");
    CHECK_THROWS_WITH(map_of("5.0.0", "castle", "vertical"), containing("only a horizontal flip"));
    CHECK_THROWS_WITH(map_of("3.6.7", "castle", "horizontal"), containing("never flips"));
}

TEST_CASE("An unknown layout is refused with the cause") {
    CHECK_THROWS_WITH(map_of("3.6.7", "castel"), containing("did you mean 'castle'"));
    CHECK_THROWS_WITH(map_of("3.4.3", "medusa"), containing("medusa-1 to medusa-2"));
    CHECK_THROWS_WITH(map_of("3.4.3", "rogue"), containing("has no map"));
    CHECK_THROWS_WITH(map_of("slashem", "castle"), containing("does not know the dungeon"));
}

TEST_CASE("Each find narrows the depths of the others") {
    CHECK(depth_odds("big-room", "") == "none:3/5 10:2/15 11:2/15 12:2/15 ");
    CHECK(depth_odds("oracle", "quest 16") == "9:1 ");
    CHECK(depth_odds("mines-end", "minetown 8") == "12:1/2 13:1/2 ");
    CHECK(depth_odds("castle", "vibrating-square 52") == "29:1 ");
    CHECK_THROWS_WITH(depth_odds("castle", "oracle 5, sokoban 9"), containing("it can be 6"));
    CHECK_THROWS_WITH(depth_odds("castle", "oracle"), containing("such as 'oracle 7'"));
}

TEST_CASE("Every branch and special level has a page") {
    for (const Game* game : knowledge().parse_games("official")) {
        check_pages(*game, dungeon::branch_spots(*game, game->branches().front()));
    }
    const doc::Document page = pages::page(knowledge(), knowledge().game("3.6.7"), "Medusa's Island");
    CHECK(std::count_if(page.blocks.begin(), page.blocks.end(),
                        [](const doc::Block& block) { return std::holds_alternative<doc::Map>(block); }) == 4);
}

} // namespace farlook::test
