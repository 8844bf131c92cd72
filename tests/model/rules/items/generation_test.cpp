#include "model/mechanics/difficulty.h"
#include "model/mechanics/levels/placement.h"
#include "model/mechanics/whereabouts.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

namespace {

Fraction chance_of_random(const std::string& id, const std::string& given, const std::string& item) {
    auto items = answer("random-item", id, given).value("item");
    return items[item];
}

} // namespace

TEST_CASE("the finest gems come in with depth, and at once in a side branch") {
    CHECK(chance_of_random("3.6.7", "depth=26; class=gem", "dilithium crystal") == 0);
    CHECK(chance_of_random("3.6.7", "depth=27; class=gem", "dilithium crystal") == fraction(7, 1000));
    CHECK(chance_of_random("3.6.7", "place=mines; depth=3; class=gem", "dilithium crystal") == fraction(7, 1000));
}

TEST_CASE("each kind of place has its own classes") {
    CHECK(chance_of_random("3.4.3", "", "scroll of identify") == fraction(16L * 180, 100L * 1000));
    CHECK(chance_of_random("3.4.3", "place=gehennom; depth=35", "scroll of identify") == fraction(180, 100L * 1000));
    CHECK_THROWS_AS(answer("random-item", "5.0.0", "place=rogue; depth=16; class=gem"), BadInput);
    CHECK_THROWS_WITH(answer("random-item", "3.6.7", "place=sokoban; depth=10"), Catch::Contains("from 2 to 9"));
    CHECK(values("random-item", "5.0.0", "container=ice box", "item") == "corpse: 1");
}

TEST_CASE("a container holds no rock, and a bag of holding no wand of cancellation") {
    CHECK(chance_of_random("3.6.7", "container=chest; class=gem", "rock") == 0);
    CHECK(chance_of_random("3.6.7", "container=chest; class=gem", "flint") == fraction(10, 1000));
    CHECK(chance_of_random("3.6.7", "container=sack; class=wand", "wand of cancellation") == fraction(45, 1000));
    CHECK(chance_of_random("3.6.7", "container=bag of holding; class=wand", "wand of cancellation") == 0);
}

TEST_CASE("a found item's curse status, charges and artifact follow its kind and the game") {
    CHECK(values("found-item", "3.4.3", "item=magic lamp", "curse-status") ==
          "blessed: 1/4, cursed: 1/4, uncursed: 1/2");
    CHECK(values("found-item", "3.6.7", "item=wand of wishing", "charges") == "1: 1/3, 2: 1/3, 3: 1/3");
    CHECK(values("found-item", "5.0.0", "item=wand of wishing", "charges") == "1: 1");
    CHECK(chance("found-item", "3.6.7", "item=long sword; artifacts=3", "artifact") == "1/20");
    CHECK(chance("found-item", "5.0.0", "item=long sword; artifacts=3", "artifact") == "1/50");
    CHECK(chance("found-item", "5.0.0", "item=orcish dagger", "poisoned") == "1/20");
    CHECK(chance("found-item", "5.0.0", "item=worm tooth", "eroded") == "0");
    CHECK_THROWS_AS(answer("found-item", "5.0.0", "item=Bell of Opening"), BadInput);
}

TEST_CASE("the depths that rules take for the Castle, the Valley and the Sanctum are those of the dungeon's plan") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        const auto range = [&](std::string_view key) {
            const Distribution<int> depths = depths_of(game(version), landmark_named(key));
            return std::pair(depths.begin()->first, depths.rbegin()->first);
        };
        CHECK(range("castle") == std::pair(shallowest_castle, deepest_castle));
        CHECK(range("valley") == std::pair(shallowest_valley, deepest_valley));
        CHECK(range("sanctum") == std::pair(shallowest_sanctum, deepest_sanctum));
        const Character on_planes = character(version, "", "Astral Plane $:0 HP:90(90) Pw:21(21) AC:10 Xp:14");
        CHECK(difficulty_around(on_planes).least == 45 + 14 / 2);
    }
}

} // namespace farlook::test
