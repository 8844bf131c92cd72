#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("armor evaporates only past its limit, in the scroll's direction") {
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        const auto lost = [&](const std::string& given) { return chance("enchant-armor", id, given, "evaporated"); };
        CHECK(lost("item=+3 plate mail") == "0");
        CHECK(lost("item=+4 plate mail") == "3/4");
        CHECK(lost("item=+5 elven cloak") == "0");
        CHECK(lost("item=+6 elven cloak") == "5/6");
        CHECK(lost("item=+5 cornuthaum; role=wizard") == "0");
        CHECK(lost("item=+5 cornuthaum") == "4/5");
        CHECK(lost("item=+7 plate mail; scroll=cursed") == "0");
        CHECK(lost("item=-4 plate mail; scroll=cursed") == "3/4");
        CHECK(lost("item=+7 plate mail; confused=yes") == "0");
    }
}

TEST_CASE("the points of enchant armor go by thirds, and in 5.0.0 by halves") {
    const auto ends = [](const char* id, const std::string& given) {
        return values("enchant-armor", id, given, "enchantment");
    };
    CHECK(ends("3.6.7", "item=+2 speed boots; scroll=blessed") == "3: 1/3, 4: 1/3, 5: 1/3");
    CHECK(ends("3.6.7", "item=+3 speed boots; scroll=blessed") == "4: 1/2, 5: 1/2");
    CHECK(ends("3.4.3", "item=-3 speed boots; scroll=blessed") == "-2: 1/4, -1: 1/4, 0: 1/4, 1: 1/4");
    CHECK(ends("3.6.7", "item=+9 speed boots") == "9: 8/81, 10: 1/81");
    CHECK(ends("5.0.0", "item=+3 speed boots") == "3: 2/3, 4: 1/3");
    CHECK(ends("5.0.0", "item=+3 plate mail; scroll=blessed") == "4: 1/2, 5: 1/2");
    CHECK(ends("5.0.0", "item=+0 speed boots; scroll=cursed") == "-2: 1/2, -1: 1/2");
}

TEST_CASE("scales become mail") {
    CHECK(values("enchant-armor", "3.6.7", "item=cursed +3 red dragon scales", "enchantment") == "3: 1");
    CHECK(values("enchant-armor", "3.6.7", "item=cursed red dragon scales", "curse-status") == "uncursed: 1");
    CHECK(values("enchant-armor", "5.0.0", "item=+3 red dragon scales; scroll=blessed", "enchantment") == "4: 1");
    const std::string twice = "item=+3 red dragon scales; scroll=blessed; times=2";
    CHECK(chance("enchant-armor", "3.6.7", twice, "became-mail") == "1");
    CHECK(chance("enchant-armor", "3.6.7", twice, "evaporated") == "3/4");
    const std::string cursed = "item=-6 red dragon scales; scroll=cursed";
    CHECK(chance("enchant-armor", "3.6.7", cursed, "became-mail") == "0");
    CHECK(chance("enchant-armor", "5.0.0", cursed, "became-mail") == "1/6");
}

TEST_CASE("enchant weapon") {
    CHECK(chance("enchant-weapon", "3.4.3", "item=+5 mace", "evaporated") == "0");
    CHECK(chance("enchant-weapon", "3.4.3", "item=+6 mace", "evaporated") == "2/3");
    CHECK(chance("enchant-weapon", "5.0.0", "item=-6 mace; scroll=cursed", "evaporated") == "2/3");
    CHECK(values("enchant-weapon", "5.0.0", "item=+9 mace", "enchantment") == "9: 8/27, 10: 1/27");
    CHECK(values("enchant-weapon", "3.6.7", "item=cursed +9 mace", "curse-status") == "cursed: 8/27, uncursed: 1/27");
    CHECK(values("enchant-weapon", "3.6.7", "item=+7 worm tooth", "enchantment") == "7: 1");
    CHECK(chance("enchant-weapon", "3.6.7", "item=fixed crysknife; scroll=cursed", "erodeproofed") == "0");
    CHECK(values("enchant-weapon", "3.6.7", "item=+2 Excalibur; scroll=cursed", "enchantment") == "2: 1");
    CHECK(values("enchant-weapon", "3.6.7", "item=+2 Sting; scroll=cursed", "enchantment") == "1: 1");
}

TEST_CASE("half of the later games make the wand of nothing hold as much as an undirected wand") {
    const std::string given = "item=wand of nothing (0:2); scroll=blessed";
    CHECK(values("charge-wand", "3.4.3", given, "charges") == "4: 1/5, 5: 1/5, 6: 1/5, 7: 1/5, 8: 1/5");
    for (const char* id : {"3.6.7", "5.0.0"}) {
        CHECK(values("charge-wand", id, given, "charges") ==
              "4: 1/10, 5: 1/10, 6: 1/10, 7: 1/10, 8: 1/10, 11: 1/10, 12: 1/10, 13: 1/10, 14: 1/10, 15: 1/10");
    }
}

TEST_CASE("charging a wand") {
    CHECK(chance("charge-wand", "3.6.7", "item=wand of fire (0:0)", "exploded") == "0");
    CHECK(chance("charge-wand", "3.6.7", "item=wand of fire (6:0)", "exploded") == "216/343");
    CHECK(chance("charge-wand", "3.6.7", "item=wand of fire (7:0)", "exploded") == "1");
    CHECK(values("charge-wand", "3.4.3", "item=wand of fire (0:5); scroll=blessed", "charges") ==
          "6: 3/5, 7: 1/5, 8: 1/5");
    CHECK(values("charge-wand", "3.6.7", "item=wand of wishing (0:1)", "charges") == "2: 2/3, 3: 1/3");
    CHECK(values("charge-wand", "5.0.0", "item=wand of wishing (0:0); scroll=blessed", "charges") == "1: 1");
    CHECK(chance("charge-wand", "5.0.0", "item=wand of wishing (0:3)", "exploded") == "1");
    CHECK(values("charge-wand", "5.0.0", "item=blessed wand of cold (0:5); scroll=cursed", "charges") == "5: 1");
    CHECK(chance("charge-wand", "5.0.0", "item=wand of light (0:0); times=until", "exploded") == "1");
}

TEST_CASE("a wand that hides its charges is called safe only on a condition") {
    CHECK(answer("charge-wand", "3.6.7", "item=wand of fire (0:3)").headline.english() ==
          "It cannot explode this time. Charges afterwards: 4 to 8.");
    CHECK_THAT(answer("charge-wand", "3.6.7", "item=wand of fire; charges=none").headline.english(),
               containing("If it has never been recharged"));
}

TEST_CASE("charging a ring") {
    CHECK(chance("charge-ring", "3.6.7", "item=+1 ring of protection", "exploded") == "1/7");
    CHECK(values("charge-ring", "3.6.7", "item=+1 ring of protection", "damage") == "1: 1/21, 2: 1/21, 3: 1/21");
    CHECK(chance("charge-ring", "3.4.3", "item=-4 ring of protection", "exploded") == "0");
    CHECK(chance("charge-ring", "3.4.3", "item=-5 ring of protection", "exploded") == "1");
    CHECK(chance("charge-ring", "5.0.0", "item=ring of adornment; times=3", "exploded") == "19/49");
}

TEST_CASE("enchant armor picks among all that she wears") {
    const std::string shield = "item=+5 small shield; wearing=ring mail, cursed orcish helm, iron shoes";
    CHECK(chance("enchant-armor", "5.0.0", shield, "evaporated") == "1/5");
    CHECK(chance("enchant-armor", "5.0.0", "item=+5 small shield; wearing=ring mail; alone=yes", "evaporated") ==
          "4/5");
    CHECK(chance("enchant-armor", "5.0.0", shield + "; alone=yes", "evaporated") == "1/5");
    // The suit is reached only once the cloak is gone.
    CHECK(chance("enchant-armor", "3.6.7", "item=+4 ring mail; wearing=+4 robe", "evaporated") == "0");
    CHECK(chance("enchant-armor", "3.6.7", "item=+4 ring mail; wearing=+4 robe; times=2", "evaporated") == "9/16");
    CHECK(chance("enchant-armor", "3.6.7", "item=+4 leather gloves; wielding=cockatrice corpse", "died") == "3/4");
}

TEST_CASE("what explodes can kill her") {
    CHECK(chance("charge-ring", "3.6.7", "item=+7 ring of protection; hp=8", "died") == "2/3");
    CHECK(chance("charge-wand", "3.4.3", "item=wand of wishing (1:0); hp=11; max-hp=29", "died") == "1/2");
    CHECK(chance("charge-wand", "5.0.0", "item=wand of wishing (1:0); hp=24", "died") == "1/144");
    CHECK_THROWS_AS(answer("charge-wand", "5.0.0", "item=wand of wishing (1:0); confused=yes"), BadInput);
}

TEST_CASE("the wrong kind of item is refused") {
    CHECK_THROWS_AS(answer("enchant-armor", "5.0.0", "item=long sword"), BadInput);
    CHECK_THROWS_AS(answer("enchant-armor", "3.6.7", "item=gold dragon scales"), BadInput);
    CHECK_THROWS_AS(answer("enchant-armor", "3.6.7", "item=+100 helmet"), BadInput);
    CHECK_THROWS_AS(answer("enchant-weapon", "5.0.0", "item=towel"), BadInput);
    CHECK_THROWS_AS(answer("charge-ring", "5.0.0", "item=ring of conflict"), BadInput);
    CHECK_THROWS_AS(answer("charge-wand", "5.0.0", "item=wand of fire"), BadInput);
}

TEST_CASE("the verdict says when a cloak keeps the scroll from the suit") {
    CHECK_THAT(answer("enchant-armor", "3.6.7", "item=+5 plate mail; wearing=elven cloak").headline.english(),
               containing("elven cloak covers it"));
    CHECK_THAT(
        answer("enchant-armor", "3.6.7", "item=+5 plate mail; wearing=elven cloak; alone=yes").headline.english(),
        containing("evaporates"));
}

} // namespace farlook::test
