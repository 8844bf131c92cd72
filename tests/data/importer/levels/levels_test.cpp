#include "data/importer/levels/des_reader.h"
#include "data/importer/levels/dungeon_plan.h"
#include "data/importer/levels/survey.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

namespace farlook::test {
namespace {

using Lines = std::vector<std::string>;

GameFacts names_of_a_game() {
    return {.items = {{.name = "chest", .symbol = '('},
                      {.name = "statue", .symbol = '`'},
                      {.name = "wand of digging", .bare_name = "digging", .symbol = '/'}},
            .monsters = {{.name = "jackal"}, {.name = "newt"}}};
}

importer::SurveyedLayout surveyed_lua(const std::string& lua) {
    return importer::survey_layout("test", {"dat/test.lua", lua}, names_of_a_game(), 2'000'000);
}

importer::SurveyedLayout surveyed_des(const std::string& text) {
    const importer::DesLevel level = importer::read_des_file("dat/test.des", text).at(0);
    return importer::survey_layout(level.name, level.script, names_of_a_game());
}

/// "COUNT NAME TITLE FLAGS CHANCE PLACES @LINE", in alphabetical order.
Lines feature_lines(const importer::SurveyedLayout& surveyed) {
    Lines lines;
    for (const LevelFeature& feature : surveyed.features) {
        std::string line =
            joined({std::to_string(feature.count), feature.name, feature.title, feature.species,
                    joined(feature.flags, " "), feature.chance ? fraction_text(*feature.chance) : "sometimes"},
                   " ");
        for (const MapArea& area : feature.places) {
            line += " (" + std::to_string(area.left) + ',' + std::to_string(area.top) + ')';
        }
        lines.push_back(simplified(line + " @" + std::to_string(feature.source.line)));
    }
    std::sort(lines.begin(), lines.end());
    return lines;
}

} // namespace

TEST_CASE("A .des level gives its map, and each thing with its exact chance and its line") {
    const auto pond = surveyed_des(read_fact_file(source_path("tests/fuzz/inputs/des/pond.des")));
    CHECK(pond.layout.rows == Lines{"-------", "|.....|", "|.PPaaS", "|....>|", "-------"});
    CHECK(pond.layout.terrains_at(4, 2) == ".L");
    CHECK(pond.layout.has("noteleport"));
    CHECK(pond.layout.count('P') == TerrainCount{'P', 2, 2, 2});
    CHECK(pond.layout.count('L') == TerrainCount{'L', 0, 0, 2});
    CHECK(pond.layout.count('_') == TerrainCount{'_', 0, 1, 1});
    CHECK(feature_lines(pond) == Lines{"1 chest 1 (1,3) @15", "1 down 1 (5,3) @33", "1 jackal Rex asleep 1/2 (4,3) @21",
                                       "1 noalign 1 (1,1) (5,1) @14", "1 pit 1/2 (3,1) @25",
                                       "1 wand of digging blessed contained 1/4 @16", "1 web 1/2 (3,1) @28",
                                       "2 r 1 @31"});
}

TEST_CASE("Rooms of the earlier language hold what follows them") {
    const auto hamlet = surveyed_des(read_fact_file(source_path("tests/fuzz/inputs/des/hamlet.des")));
    CHECK(hamlet.layout.rows ==
          Lines{"---------", "|.|..|..|", "|.|..|..|", "|.--+-..|", "|.......|", "|{......|", "---------"});
    CHECK(hamlet.layout.count('K') == TerrainCount{'K', 0, 1, 1});
    CHECK(feature_lines(hamlet) == Lines{"1 fountain 1 (1,5) @5", "1 jackal peaceful 1 (3,1) @10",
                                         "1 locked 1 (4,3) @9", "1 sink 1 @12", "1 statue Tiny newt 1 (7,5) @6",
                                         "1 tool shop 3/10 (3,1) @7"});
}

TEST_CASE("A faulty .des file is refused with its line") {
    CHECK_THROWS_WITH(surveyed_des("LEVEL:\"a\"\n\nGAZEBO:(1,1)\n"),
                      containing("dat/test.des:3: ") && containing("GAZEBO"));
    CHECK_THROWS_WITH(surveyed_des("LEVEL:\"a\"\nMAP\n..\n"), containing("dat/test.des:2: the map does not end"));
    CHECK_THROWS_WITH(surveyed_des("LEVEL:\"a\"\nGEOMETRY:left,top\nMAP\n.%\nENDMAP\n"),
                      containing("dat/test.des:3: '%' is no terrain"));
    CHECK_THROWS_WITH(surveyed_des("LEVEL:\"a\"\nMONSTER:('d',\"gazebo\"),random\n"),
                      containing("no monster 'gazebo'"));
    CHECK_THROWS_WITH(surveyed_des("LEVEL:\"a\"\nSINK:" + std::string(500, '(')), containing("nested too deeply"));
}

TEST_CASE("Text in a .des file stays text") {
    const auto level = surveyed_des("LEVEL:\"a\"\nENGRAVING:random,burn,\"a\\ ]] ') end --\"\n");
    CHECK(level.features.at(0).name == "a\\ ]] ') end --");
}

TEST_CASE("What every run of a Lua level places is certain, wherever it is put") {
    const auto level =
        surveyed_lua("des.map('.....')\nlocal x = percent(30) and 0 or 4\ndes.monster('newt', x, 0)\n"
                     "des.replace_terrain({region={1,0,3,0}, fromterrain='.', toterrain='T', chance=10})");
    CHECK(feature_lines(level) == Lines{"1 newt 1 (0,0) (4,0) @3"});
    CHECK(level.layout.count('T') == TerrainCount{'T', 0, 0, 3});
}

TEST_CASE("With too many rolls to count, no chance is made up") {
    const auto level =
        surveyed_lua("des.monster('jackal')\nfor i = 1, 20 do if percent(90) then des.monster('newt') end end");
    CHECK(feature_lines(level) == Lines{"1 jackal 1 @1", "20 newt sometimes @2"});
}

TEST_CASE("A Lua level reaches only the recording functions, within limits") {
    for (const std::string name :
         {"io", "os", "require", "load", "dofile", "debug", "pcall", "setmetatable", "_G", "string"}) {
        CHECK(surveyed_lua("if " + name + " then des.monster() end").features.empty());
    }
    CHECK_THROWS_WITH(surveyed_lua("\nwhile true do end"), "dat/test.lua:2: the level takes too many steps");
    CHECK_THROWS_WITH(surveyed_lua("local s = 'x' while true do s = s .. s end"), containing("too much memory"));
    CHECK_THROWS_WITH(surveyed_lua("des.monster("), containing("dat/test.lua:1:"));
    CHECK_THROWS_WITH(surveyed_lua("\x1bLua"), containing("binary chunk"));
}

TEST_CASE("Both kinds of plan give the same branches and levels") {
    const std::string def =
        "DUNGEON: \"Top\" \"T\" (5, 3)\nRNDLEVEL: \"hall\" \"none\" @ (2, 2) 40 3\nLEVALIGN: lawful\n"
        "CHAINBRANCH: \"Attic\" \"hall\" + (1, 0) up\nDUNGEON: \"Attic\" \"none\" (2, 0)\nENTRY: -1\n";
    const std::string lua =
        "dungeon = {{name = \"Top\", base = 5, range = 3,\n"
        "levels = {{name = \"hall\", base = 2, range = 2, chance = 40, nlevels = 3, alignment = 'lawful'}},\n\n"
        "branches = {{name = \"Attic\", chainlevel = 'hall', base = 1, direction = 'up'}}},\n"
        "{name = \"Attic\", base = 2, entry = -1}, {name = \"Unreached\", base = 1}}";
    for (const auto& [file, text] : {std::pair{"dungeon.def", def}, std::pair{"dungeon.lua", lua}}) {
        const importer::DungeonPlan plan = importer::read_dungeon_plan(file, text);
        REQUIRE(plan.branches.size() == 2);
        CHECK(plan.branches[0].most_levels == 7);
        CHECK(plan.branches[1] ==
              DungeonBranch{"Attic", 1, 2, 2, -1, "Top", {1, 1, "hall"}, false, true, 4, "", {}, {"", file, 5}});
        CHECK(plan.levels ==
              std::vector<SpecialLevel>{{"hall", 0, "Top", {2, 2, ""}, 40, 3, "lawful", {}, {"", file, 2}}});
    }
}

} // namespace farlook::test
