#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

std::string pack_of(int stacks, const std::string& item) {
    std::string pack = "; carrying=" + item;
    for (int stack = 1; stack < stacks; ++stack) {
        pack += ", " + item;
    }
    return pack;
}

} // namespace

TEST_CASE("no amulet undoes a confused genocide") {
    const std::string scroll = "item=scroll of genocide; confused=yes";
    CHECK(chance("read-scroll", "3.6.7", scroll + "; wearing=amulet of life saving", "died") == "1");
    CHECK(chance("read-scroll", "3.6.7", scroll + "; form=jackal", "doomed") == "1");
    CHECK(chance("read-scroll", "3.6.7", "item=blessed scroll of genocide; confused=yes", "died") == "0");
    CHECK(chance("read-scroll", "3.6.7", "item=scroll of earth; hp=11; wearing=amulet of life saving", "life-saved") ==
          "1/2");
}

TEST_CASE("a scroll gives the same answer as the question about it") {
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        CHECK(chance("read-scroll", id, "item=scroll of enchant armor; wearing=+5 small shield, ring mail",
                     "armor-destroyed") ==
              chance("enchant-armor", id, "item=+5 small shield; wearing=ring mail", "evaporated"));
        CHECK(chance("read-scroll", id, "item=scroll of enchant weapon; wielding=+6 mace", "weapon-destroyed") ==
              chance("enchant-weapon", id, "item=+6 mace", "evaporated"));
        CHECK(values("read-scroll", id, "item=cursed scroll of genocide", "monsters") ==
              values("reverse-genocide", id, "monster=red dragon", "count"));
    }
}

TEST_CASE("the Amulet hinders a scroll of teleportation") {
    const std::string amulet = " of teleportation; carrying=Amulet of Yendor";
    CHECK(chance("read-scroll", "3.6.7", "item=scroll" + amulet, "teleported") == "2/3");
    CHECK(chance("read-scroll", "3.6.7", "item=cursed scroll" + amulet, "level-teleported") == "0");
}

TEST_CASE("a full pack under a scroll of fire is answered") {
    const std::string scrolls = "item=scroll of fire; intrinsics=fire resistance" + pack_of(52, "scroll of light");
    Fraction spared = 1;
    for (int stack = 0; stack < 52; ++stack) {
        spared *= fraction(2, 3);
    }
    CHECK(answer("read-scroll", "3.6.7", scrolls).chance("burned") == 1 - spared);
    // The flame does 2, 3 or 3, and strikes one stack for each 5 points.
    CHECK(chance("read-scroll", "5.0.0", scrolls, "burned") == "8/45");
    const Answer boiling =
        answer("read-scroll", "3.4.3", "item=scroll of fire; hp=60" + pack_of(52, "potion of booze"));
    CHECK(boiling.chance("died") > fraction(1, 2));
    CHECK(boiling.chance("died") + boiling.chance("confused") == 1 - spared);
}

TEST_CASE("studying a spellbook") {
    const std::string book = "item=spellbook of identify; intelligence=11; xl=2";
    CHECK(chance("read-spellbook", "5.0.0", book, "learned") == "1/2");
    CHECK(chance("read-spellbook", "5.0.0", book + "; wearing=lenses", "learned") == "3/5");
    CHECK(chance("read-spellbook", "3.4.3", book + "; times-read=3", "learned") == "1/2");
    CHECK(chance("read-spellbook", "3.6.7", book + "; times-read=3", "faded") == "1/2");
    CHECK(chance("read-spellbook", "3.6.7", book + "; appearance=dull; wisdom=15", "fell-asleep") == "2/5");
    CHECK_THROWS_AS(answer("read-spellbook", "5.0.0", book + "; wearing=blindfold"), BadInput);
}

TEST_CASE("charging a tool") {
    CHECK(values("charge-tool", "3.6.7", "item=magic marker (0:34); scroll=blessed", "charges") == "50: 1/8, 75: 7/8");
    CHECK(values("charge-tool", "3.6.7", "item=magic marker (1:34); scroll=blessed", "charges") == "34: 1");
    CHECK(values("charge-tool", "5.0.0", "item=tinning kit (0:95)", "charges") == "99: 1");
    CHECK(values("charge-tool", "5.0.0", "item=oil lamp; fuel=10", "fuel") == "760: 1");
    CHECK_THROWS_AS(answer("charge-tool", "5.0.0", "item=magic marker"), BadInput);
}

} // namespace farlook::test
