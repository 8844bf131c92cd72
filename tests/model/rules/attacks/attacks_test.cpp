#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("a new monster") {
    CHECK(values("new-monster", "3.6.7", "monster=troll; depth=6", "level") == "6: 1");
    CHECK(values("new-monster", "3.6.7", "monster=troll; depth=12; xl=11", "level") == "9: 1");
    CHECK(values("new-monster", "3.6.7", "monster=newt", "hp") == "1: 1/4, 2: 1/4, 3: 1/4, 4: 1/4");
    CHECK(values("new-monster", "5.0.0", "monster=newt", "hp") == "2: 1/2, 3: 1/4, 4: 1/4");
    CHECK(values("new-monster", "5.0.0", "monster=iron golem", "hp") == "120: 1");
    CHECK(chance("new-monster", "3.6.7", "monster=aligned priest", "peaceful") == "4/9");
}

TEST_CASE("the roll to hit in melee") {
    const std::string ant = "monster=soldier ant; weapon=long sword; xl=5; ";
    CHECK(chance("melee-attack", "3.6.7", ant + "strength=18/50", "hit") == "9/20");
    CHECK(chance("melee-attack", "5.0.0", ant + "strength=18/50", "hit") == "1/2");
    CHECK(chance("melee-attack", "3.6.7", ant + "luck=10", "hit") == "9/10");
    CHECK(chance("melee-attack", "5.0.0", ant + "luck=10", "hit") == "3/5");
    CHECK(chance("melee-attack", "5.0.0", ant + "conditions=trapped", "hit") == "1/4");
    CHECK(chance("melee-attack", "5.0.0", ant + "stunned=yes", "hit") == "1/20");
}

TEST_CASE("passive defences") {
    CHECK(chance("melee-attack", "3.6.7", "monster=cockatrice; xl=30", "died") == "1");
    CHECK(chance("melee-attack", "3.6.7", "monster=cockatrice; xl=30; wearing=amulet of life saving", "life-saved") ==
          "1");
    CHECK(chance("melee-attack", "3.6.7", "monster=cockatrice; xl=30; wearing=leather gloves", "died") == "0");
    const std::string eye = "monster=floating eye; monster-hp=50; ";
    CHECK(chance("melee-attack", "3.4.3", eye + "hallucinating=yes", "paralysed") == "2/3");
    CHECK(chance("melee-attack", "3.6.7", eye + "hallucinating=yes", "paralysed") == "1/6");
    CHECK(chance("melee-attack", "3.6.7", eye + "wearing=blindfold", "paralysed") == "0");
}

TEST_CASE("two passive answers add up") {
    // Each of two sure hits is answered 2 times in 3, with 2d4. Only both together can reach 16.
    const std::string given =
        "monster=red mold; monster-hp=99; monster-level=1; xl=30; weapon=mace; offhand=mace; hp=16";
    CHECK(chance("melee-attack", "3.6.7", given, "died") == "1/576");
}

TEST_CASE("Stormbringer leaves a point for each level in 5.0.0") {
    // 1d6+1 and 1d2 come to 9 once in 12, and only the drain can add the tenth point.
    const std::string given = "monster=owlbear; weapon=Stormbringer; xl=30; monster-hp=10; monster-level=";
    CHECK(chance("melee-attack", "5.0.0", given + "9", "killed") == "0");
    CHECK(chance("melee-attack", "5.0.0", given + "8", "killed") == "1/12");
}

TEST_CASE("what she cannot fight with") {
    for (const std::string given : {"weapon=long sword; offhand=Sting", "weapon=battle-axe; wearing=small shield",
                                    "weapon=mace; offhand=dagger; role=wizard", "weapon=cockatrice corpse",
                                    "weapon=mace; skill=master", "encumbrance=overtaxed"}) {
        INFO(given);
        CHECK_THROWS_AS(answer("melee-attack", "5.0.0", "monster=newt; " + given), BadInput);
    }
}

TEST_CASE("a volley") {
    const std::string daggers = "monster=troll; item=9 daggers; role=rogue; alignment=chaotic; skill=skilled; ";
    CHECK(values("throw-missile", "3.6.7", daggers + "distance=3", "shots") == "1: 1/3, 2: 1/3, 3: 1/3");
    CHECK(values("throw-missile", "3.6.7", daggers + "wearing=ring of levitation", "shots") == "1: 1");
    CHECK(chance("throw-missile", "3.6.7", daggers + "distance=7", "hit") == "0");
    CHECK(chance("throw-missile", "3.6.7", "monster=troll; item=Mjollnir; strength=25", "returned") == "9801/10000");
}

TEST_CASE("a zap") {
    CHECK(chance("zap-monster", "3.6.7", "monster=Medusa; item=wand of striking; monster-hp=99", "died") == "1");
    CHECK(chance("zap-monster", "3.6.7", "monster=Medusa; item=wand of striking; wearing=shield of reflection",
                 "killed") == "1");
    CHECK(chance("zap-monster", "3.6.7", "monster=newt; item=wand of polymorph; distance=13", "killed") == "1/200");
    CHECK(chance("zap-monster", "5.0.0", "monster=newt; spell=chain lightning; distance=3", "hit") == "1");
    CHECK(chance("zap-monster", "5.0.0", "monster=newt; spell=chain lightning; distance=4", "hit") == "0");
    CHECK_THROWS_AS(answer("zap-monster", "5.0.0", "monster=newt; item=wand of light"), BadInput);
}

TEST_CASE("a cursed wand that does not show its charges explodes at a monster as a full one does") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        // Nine dice make 35 or more.
        CHECK(chance("zap-monster", version, "monster=newt; item=cursed wand of fire; hp=35", "died") == "1973/699840");
    }
}

} // namespace farlook::test
