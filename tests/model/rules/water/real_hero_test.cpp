#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

std::string bather(const std::string& items, const std::string& conditions = "") {
    return items +
           "\n\nAda the Warrior St:18/50 Dx:14 Co:18 In:9 Wi:11 Ch:8 Lawful\n"
           "Dlvl:12 $:0 HP:2(104) Pw:40(40) AC:3 Xp:13/41200 T:20311 " +
           conditions + "\n";
}

TEST_CASE("the status line keeps her above water and lava, and from boulders and pits") {
    const std::string floating = bather("a - a dagger", "Lev");
    CHECK(answer("enter-water", "5.0.0", "shores=0", floating).chance("stayed-above") == 1);
    CHECK(answer("enter-lava", "5.0.0", "", floating).chance("stayed-above") == 1);
    CHECK_THROWS_WITH(answer("push-boulder", "5.0.0", "", floating), containing("levitating"));
    CHECK_THROWS_WITH(answer("dig-pit", "5.0.0", "", floating), containing("levitating"));
    CHECK_THROWS_AS(answer("enter-water", "5.0.0", "", bather("a - a dagger", "Ride")), Unsupported);
}

TEST_CASE("weight that only the status line shows makes her drop things, not drown") {
    const Answer found =
        answer("enter-water", "5.0.0", "", bather("a - an uncursed +0 plate mail (being worn)", "Stressed"));
    CHECK(found.chance("dropped-gear") == 1);
    CHECK(found.chance("crawled-out") == 1);
    CHECK(found.value("items-dropped").empty());
}

TEST_CASE("hunger and the branch can keep her from teleporting out") {
    const std::string able = "intrinsics=teleportitis,teleport control; xl=12; ";
    CHECK(chance("enter-water", "3.6.7", able + "hunger=hungry", "teleported") == "1");
    CHECK(chance("enter-water", "3.6.7", able + "hunger=fainting", "teleported") == "0");
    CHECK(chance("enter-water", "3.4.3", able + "hunger=hungry; nutrition=100", "teleported") == "0");
    CHECK(chance("enter-water", "3.4.3", able + "hunger=hungry; nutrition=101", "teleported") == "1");
    const std::string on_the_planes =
        "Ada the Warrior St:18 Dx:14 Co:18 In:9 Wi:11 Ch:8 Lawful\nWater $:0 HP:90(90) Pw:40(40) AC:3 Xp:13\n";
    CHECK(answer("enter-water", "5.0.0", able + "shores=0", on_the_planes).chance("drowned") == 1);
}

TEST_CASE("a potion that boils over lava can kill a hero who resists fire") {
    const std::string wading = "intrinsics=fire resistance; wearing=fireproof water walking boots; hp=1";
    CHECK(chance("enter-lava", "3.6.7", wading, "died") == "0");
    CHECK(chance("enter-lava", "3.6.7", wading + "; carrying=potion of speed", "died") == "1/3");
    CHECK(chance("enter-lava", "3.6.7", wading + "; carrying=scroll of light", "pack-burned") == "1/3");
}

TEST_CASE("a kraken's grip can crush a dying hero") {
    CHECK(chance("eel-attack", "5.0.0", "monster=kraken; hp=2", "died") == "1/10");
    CHECK(chance("eel-attack", "5.0.0", "monster=kraken; hp=13", "died") == "0");
    CHECK(chance("eel-attack", "5.0.0", "conditions=grabbed", "drowned") == "1");
}

TEST_CASE("a drawbridge spends an amulet of life saving") {
    const std::string amulet = "wearing=amulet of life saving";
    CHECK(chance("drawbridge", "3.6.7", amulet, "life-saved") == "3/5");
    CHECK(chance("drawbridge", "3.6.7", amulet, "died") == "0");
    CHECK_THROWS_WITH(answer("drawbridge", "3.6.7", "action=open; place=portcullis"), containing("through walls"));
}

TEST_CASE("snow boots in her inventory keep her from slipping") {
    const auto slipping = [](const std::string& look) {
        const std::string worn = "a - an uncursed +0 pair of " + look + " (being worn)";
        return answer("walk-on-ice", "3.6.7", "role=wizard", bather(worn)).chance("slipped");
    };
    CHECK(slipping("snow boots") == 0);
    CHECK(slipping("low boots") == fraction(1, 2));
}

TEST_CASE("a hero on the Plane of Water is asked about its water") {
    const auto at = [](const std::string& level, const std::string& item) {
        return "a - " + item + " (being worn)\n\nAda the Warrior St:18 Dx:14 Co:18 In:9 Wi:11 Ch:8 Lawful\n" + level +
               " $:0 HP:90(90) Pw:40(40) AC:3 Xp:13\n";
    };
    const std::string boots = "an uncursed +0 pair of water walking boots";
    const std::string floats = "an uncursed +0 pair of levitation boots";
    CHECK(answer("enter-water", "3.4.3", "shores=0", at("End Game", boots)).chance("drowned") == 1);
    CHECK(answer("enter-water", "3.6.7", "shores=0", at("Water", boots)).chance("drowned") == 1);
    CHECK(answer("enter-water", "3.4.3", "shores=0", at("End Game", floats)).chance("stayed-above") == 1);
    CHECK(answer("enter-water", "5.0.0", "shores=0", at("Water", floats)).chance("drowned") == 1);
    CHECK(answer("enter-water", "5.0.0", "place=ordinary", at("Water", boots)).chance("stayed-above") == 1);
    CHECK(answer("push-boulder", "5.0.0", "", at("Water", boots)).chance("filled") == 0);
    CHECK_THROWS_WITH(answer("enter-water", "5.0.0", "terrain=moat", at("Water", boots)), containing("has no moat"));
    CHECK_THROWS_WITH(answer("retrieve-item", "5.0.0", "", at("Water", boots)), containing("no bottom"));
    CHECK_THROWS_WITH(answer("dig-pit", "5.0.0", "", at("Water", boots)), containing("no floor"));
}

TEST_CASE("she cannot teleport at the Castle, not even out of its moat") {
    const std::string status =
        "Ada the Warrior St:18 Dx:14 Co:18 In:9 Wi:11 Ch:8 Lawful\nDlvl:27 $:0 HP:90(90) Pw:40(40) AC:3 Xp:13\n";
    const std::string overview =
        "The Dungeons of Doom: levels 1 to 27\n   Level 27: <- You are here.\n      The castle.\n\n";
    const std::string able = "intrinsics=teleportitis,teleport control; shores=0";
    CHECK(answer("enter-water", "3.6.7", able, status).chance("teleported") == 1);
    CHECK(answer("enter-water", "3.6.7", able, overview + status).chance("drowned") == 1);
    for (const auto& [scenario, given] : {std::pair{"read-scroll", "item=scroll of teleportation"},
                                          {"step-on-trap", "trap=teleportation trap"},
                                          {"read-spellbook", "item=cursed spellbook of identify"},
                                          {"sit-throne", ""}}) {
        CHECK(answer(scenario, "3.6.7", given, status).chance("teleported") > 0);
        CHECK(answer(scenario, "3.6.7", given, overview + status).chance("teleported") == 0);
    }
}

TEST_CASE("she cannot teleport on the first level of the Quest") {
    const auto teleports = [](const std::string& level) {
        return answer("read-scroll", "3.4.3", "item=scroll of teleportation",
                      "Ada the Warrior St:18 Dx:14 Co:18 In:9 Wi:11 Ch:8 Lawful\n" + level +
                          " $:0 HP:90(90) Pw:40(40) AC:3 Xp:14\n")
            .chance("teleported");
    };
    CHECK(teleports("Home 1") == 0);
    CHECK(teleports("Home 2") == 1);
}

TEST_CASE("a hero who outlives lava is told that she is still in danger") {
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        const std::string her = bather("a - an uncursed +0 red dragon scale mail (being worn)");
        const Answer dug = answer("dig-pit", id, "lavas=2", her);
        CHECK(dug.chance("sinking") * 3 == 2);
        CHECK_THAT(verdict(dug).english(), containing("stuck in lava"));
        CHECK(chance("dig-pit", id, "lavas=2", "sinking") == "0");
        CHECK(answer("drawbridge", id, "action=close; terrain=lava", her).chance("died-below") == 0);
        CHECK_THAT(verdict(answer("enter-lava", id, "", her)).english(), containing("do not get out"));
    }
    CHECK_THAT(verdict(answer("enter-lava", "3.4.3", "wearing=water walking boots")).english(),
               containing("another step"));
}

TEST_CASE("an overtaxed hero digs nothing") {
    for (const char* scenario : {"dig-pit", "dig-grave"}) {
        CHECK_THROWS_WITH(answer(scenario, "3.6.7", "", bather("a - a pick-axe", "Overtaxed")),
                          containing("cannot do this now"));
    }
}

} // namespace
} // namespace farlook::test
