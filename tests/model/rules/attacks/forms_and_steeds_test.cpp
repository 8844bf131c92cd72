#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("blows and throws from the saddle") {
    const std::string ant = "monster=soldier ant; xl=5; conditions=riding; ";
    CHECK(chance("melee-attack", "3.6.7", ant + "weapon=long sword", "hit") == "7/20");
    CHECK(chance("melee-attack", "3.6.7", ant + "weapon=long sword; riding-skill=unskilled", "hit") == "3/10");
    CHECK(chance("throw-missile", "3.6.7", ant + "item=spear", "hit") == "3/10");

    // A d6, 2 for each skill, and four times in five 2d10.
    const std::string lance = "monster=jackal; monster-hp=99; xl=30; conditions=riding; weapon=lance; skill=expert; "
                              "riding-skill=expert";
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        const Answer joust = answer("melee-attack", version, lance);
        CHECK(joust.chance("shattered") == fraction(1, 250));
        CHECK(joust.value("damage").at(6L) == fraction(1, 30));
        CHECK(joust.value("damage").at(30L) == fraction(4, 5L * 6 * 100));
    }
}

TEST_CASE("a form makes each of its attacks") {
    // Its level is 7, and would be 6 here. Her bare-handed skill adds 1 to its weapon and its claw, but not in 3.4.3.
    const std::string troll = "form=troll; monster=soldier ant; monster-hp=99";
    CHECK(chance("melee-attack", "3.4.3", troll, "hit") == "7657/8000");
    CHECK(chance("melee-attack", "3.6.7", troll, "hit") == "1937/2000");

    const std::string sure = "; monster-hp=99; monster-armor-class=20; luck=13";
    CHECK(values("melee-attack", "3.6.7", "form=owlbear; monster=jackal" + sure, "hits") == "3: 1");
    CHECK(values("melee-attack", "3.6.7", "form=owlbear; monster=lichen" + sure, "hits") == "2: 1");
    CHECK(values("melee-attack", "3.6.7", "form=wolf; monster=shade" + sure, "damage") == "0: 1");
    CHECK(chance("melee-attack", "3.6.7", "form=cockatrice; monster=jackal" + sure, "killed") == "1");
    CHECK(chance("melee-attack", "3.6.7", "form=scorpion; monster=jackal" + sure, "killed") == "1/80");
    CHECK(answer("melee-attack", "5.0.0", "form=minotaur; monster=jackal" + sure).value("hits").at(1L) ==
          fraction(1, 6));
    // Gloves do not cover a vampire's bite.
    CHECK(chance("melee-attack", "3.6.7", "form=vampire lord; wearing=leather gloves; monster=cockatrice" + sure,
                 "stoned") == "1");
    CHECK_THROWS_AS(answer("melee-attack", "3.6.7", "form=purple worm; monster=jackal"), Unsupported);
    CHECK_THROWS_WITH(answer("melee-attack", "3.6.7", "form=brown mold; monster=jackal"),
                      containing("no way to attack"));
}

TEST_CASE("a form throws by its own level, if it can") {
    const std::string spear = "monster=soldier ant; item=spear; form=";
    CHECK(chance("throw-missile", "3.6.7", spear + "troll", "hit") == "9/20");
    CHECK(chance("throw-missile", "3.4.3", spear + "wolf", "hit") == "7/20");
    CHECK_THROWS_WITH(answer("throw-missile", "3.6.7", spear + "wolf"), containing("cannot throw"));
}

TEST_CASE("a ring that her inventory shows as silver sears") {
    const std::string given = "monster=shade; monster-hp=99; monster-armor-class=20; luck=13";
    const auto sears = [&](const std::string& more, const std::string& look) {
        const Answer punch =
            answer("melee-attack", "3.6.7", given + more, "Rings\nf - an uncursed " + look + " ring (on left hand)\n");
        return punch.value("damage").size() > 1;
    };
    CHECK(sears("", "silver"));
    CHECK_FALSE(sears("", "ruby"));
    CHECK_FALSE(sears("; silver-ring=no", "silver"));
}

} // namespace farlook::test
