#include "model/answers/cases.h"
#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("a corpse can be tainted from 60 turns, and must be from 174") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("eat-corpse", id, "monster=jackal; age=59", "food-poisoning") == "0");
    CHECK(chance("eat-corpse", id, "monster=jackal; age=60", "food-poisoning") == "1/20");
    CHECK(chance("eat-corpse", id, "monster=jackal; age=173", "food-poisoning") == "19/20");
    CHECK(chance("eat-corpse", id, "monster=jackal; age=174", "food-poisoning") == "1");
    CHECK(chance("eat-corpse", id, "monster=jackal; age=1000000000", "food-poisoning") == "1");
    CHECK(chance("eat-corpse", id, "monster=jackal; age=40; curse-status=cursed", "food-poisoning") == "1/20");
    CHECK(chance("eat-corpse", id, "monster=jackal; age=40", "mildly-ill") == "1/25");
    CHECK(chance("eat-corpse", id, "monster=lichen; age=10000", "rotten") == "0");
}

TEST_CASE("rotten food cannot blind the blind, and so fells them more often") {
    CHECK(chance("eat-corpse", "3.6.7", "monster=jackal", "passed-out") == "3/112");
    CHECK(chance("eat-corpse", "3.6.7", "monster=jackal; blind=yes", "passed-out") == "1/28");
}

TEST_CASE("a poisonous corpse takes hit points for the Strength that a weak hero lacks") {
    CHECK(chance("eat-corpse", "3.6.7", "monster=kobold; hp=22; strength=7", "died") == "0");
    CHECK(chance("eat-corpse", "3.6.7", "monster=kobold; hp=22; strength=3", "died") == "11/25");
}

TEST_CASE("a strangled hero eats no corpse") {
    CHECK_THROWS_AS(answer("eat-corpse", "3.6.7", "monster=lizard; conditions=strangled"), BadInput);
}

TEST_CASE("what escapes taint differs between games") {
    CHECK(chance("eat-corpse", "3.4.3", "monster=Medusa; age=1000", "food-poisoning") == "1");
    CHECK(chance("eat-corpse", "3.6.7", "monster=Medusa; age=1000", "stoned") == "1");
    CHECK(chance("eat-corpse", "3.4.3", "monster=green slime; age=1000", "slimed") == "0");
    CHECK(chance("eat-corpse", "3.6.7", "monster=green slime; age=1000", "slimed") == "1");
    CHECK(chance("eat-corpse", "3.6.7", "monster=brown pudding; age=1000", "food-poisoning") == "1");
    CHECK(chance("eat-corpse", "5.0.0", "monster=brown pudding; age=1000", "food-poisoning") == "0");
    const std::string blob = "monster=acid blob; age=1000; intrinsics=acid resistance";
    CHECK(chance("eat-corpse", "3.6.7", blob, "mildly-ill") == "1");
    CHECK(chance("eat-corpse", "5.0.0", blob, "mildly-ill") == "0");
}

TEST_CASE("damage from a meal can kill") {
    CHECK(chance("eat-corpse", "3.6.7", "monster=acid blob; hp=16", "died") == "0");
    CHECK(chance("eat-corpse", "3.6.7", "monster=acid blob; hp=15", "died") == "1/15");
    CHECK(values("eat-corpse", "3.6.7", "monster=acid blob; hp=3", "damage") == "1: 1/15, 2: 1/15, 3: 13/15");
    CHECK(values("eat-corpse", "3.6.7", "monster=acid blob; hp=1", "damage") == "1: 1");
}

TEST_CASE("what a finished meal gives") {
    // Passing out, 3 times in 112, leaves it unfinished.
    CHECK(values("eat-corpse", "3.4.3", "monster=floating eye", "intrinsic") == "none: 3/112, telepathy: 109/112");
    CHECK(values("eat-corpse", "3.4.3", "monster=floating eye; intrinsics=telepathy", "intrinsic") == "none: 1");
    CHECK(values("eat-corpse", "3.6.7", "monster=killer bee", "intrinsic") ==
          "none: 3929/5600, poison resistance: 1671/5600");
    CHECK(chance("eat-corpse", "3.6.7", "monster=newt", "gained-energy") == "109/504");
    CHECK(chance("eat-corpse", "3.6.7", "monster=gnomish wizard", "gained-energy") == "0");
    CHECK(chance("eat-corpse", "5.0.0", "monster=gnomish wizard", "gained-energy") == "109/504");
    CHECK(chance("eat-corpse", "3.4.3", "monster=hill giant", "gained-strength") == "109/112");
    CHECK(chance("eat-corpse", "3.6.7", "monster=hill giant", "gained-strength") == "109/224");
    CHECK(chance("eat-corpse", "3.6.7", "monster=wraith", "gained-level") == "6/7");
    CHECK(chance("eat-corpse", "3.4.3", "monster=nurse", "blinded") == "3/112");
    CHECK(chance("eat-corpse", "3.6.7", "monster=nurse", "blinded") == "0");
}

TEST_CASE("cannibalism") {
    CHECK(chance("eat-corpse", "5.0.0", "monster=dwarf; race=dwarf; age=1000", "cannibalism") == "1");
    CHECK(chance("eat-corpse", "5.0.0", "monster=dwarf; race=dwarf; role=caveman", "cannibalism") == "0");
    CHECK(chance("eat-corpse", "5.0.0", "monster=hill orc; race=orc", "cannibalism") == "0");
    CHECK(chance("eat-corpse", "5.0.0", "monster=kitten", "aggravate-monster") == "109/112");
}

TEST_CASE("every monster's corpse is answered in full or refused") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    int answered = 0;
    for (const Species& species : game(id).monsters()) {
        try {
            Fraction total;
            const Answer meal = answer("eat-corpse", id, "monster=" + species.name);
            for (const auto& [gained, share] : meal.value("intrinsic")) {
                total += share;
            }
            answered += total == 1 ? 1 : -1000;
        } catch (const BadInput& error) {
            CHECK(error.field() == "monster");
        }
    }
    CHECK(answered > 250);
    CHECK_THROWS_WITH(answer("eat-corpse", id, "monster=fog cloud"), containing("no corpse"));
    CHECK(answer("eat-corpse", id, "monster=Death").chance("died") > fraction(9, 10));
    CHECK((chance("eat-corpse", id, "monster=kobold zombie", "food-poisoning") == "0") == (std::string(id) == "5.0.0"));
    CHECK_THROWS_WITH(answer("eat-corpse", id, "monster=newt; hunger=satiated"), containing("choke"));
}

TEST_CASE("rubbing a magic lamp") {
    CHECK(chance("rub-lamp", "3.6.7", "item=uncursed magic lamp", "wish") == "1/15");
    CHECK(chance("rub-lamp", "3.6.7", "item=blessed magic lamp; times=2", "wish") == "4/9");
    CHECK(answer("rub-lamp", "3.6.7", "item=blessed magic lamp; times=until").expected_tries.value() == 3);
    const std::string cursed = "item=cursed magic lamp; times=until";
    CHECK(chance("rub-lamp", "3.6.7", cursed, "hostile") == "4/5");
    CHECK(chance("rub-lamp", "3.4.3", cursed, "hostile") == "27/65");
    CHECK(chance("rub-lamp", "3.4.3", cursed + "; alignment-record=-14", "hostile") == "3/5");
    CHECK(chance("rub-lamp", "3.4.3", cursed + "; alignment-record=-100", "hostile") == "4/5");
    CHECK(chance("rub-lamp", "3.4.3", cursed + "; alignment=lawful", "hostile") == "4/5");
    CHECK_THROWS_WITH(answer("rub-lamp", "3.6.7", "item=oil lamp"), containing("magic lamp"));
}

TEST_CASE("wishing for an artifact") {
    CHECK(chance("wish-artifact", "5.0.0", "artifact=Grayswandir; artifacts=1", "granted") == "1");
    CHECK(chance("wish-artifact", "5.0.0", "artifact=grayswandir; artifacts=2", "granted") == "2/3");
    CHECK(chance("wish-artifact", "5.0.0", "artifact=Orb of Fate; role=wizard; artifacts=3", "granted") == "1/2");
    CHECK(chance("wish-artifact", "5.0.0", "artifact=Orb of Fate; role=valkyrie", "granted") == "0");
    CHECK_THROWS_WITH(answer("wish-artifact", "5.0.0", "artifact=Orb of Fate"), containing("quest artifact"));
    CHECK_THROWS_WITH(answer("wish-artifact", "5.0.0", "artifact=Greyswandir"), containing("Grayswandir"));
}

TEST_CASE("a disenchanter's corpse takes an intrinsic as a gremlin would") {
    // Stealth is ninth of the eleven in the gremlin's list, and a rotten mouthful can end the meal first.
    const std::string given = "monster=disenchanter; role=wizard; intrinsics=stealth";
    const Answer found = answer("eat-corpse", "3.6.7", given);
    CHECK(found.chance("lost-intrinsic") == (1 - found.chance("passed-out")) * fraction(9, 11));
    CHECK(chance("eat-corpse", "3.4.3", given, "lost-intrinsic") == "0");
}

TEST_CASE("a meal begun Satiated chokes her at 2,000") {
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        // A lichen is three bites of 66, and never rotten.
        CHECK(chance("eat-corpse", id, "monster=lichen; nutrition=1801", "died") == "0");
        CHECK(chance("eat-corpse", id, "monster=lichen; nutrition=1802", "died") == "19/20");
        CHECK(chance("eat-corpse", id, "monster=red dragon; nutrition=1000", "died") == "0");
        CHECK(chance("eat-corpse", id, "monster=red dragon; nutrition=1001", "died") == "57/70");
        CHECK(values("eat-corpse", id, "monster=floating eye; nutrition=2000; wearing=amulet of magical breathing",
                     "intrinsic") == "none: 1");
        CHECK(chance("eat-corpse", id, "monster=lichen; nutrition=1900; wearing=ring of hunger", "died") ==
              (std::string(id) == "5.0.0" ? "0" : "19/20"));
    }
}

TEST_CASE("a Satiated hero gets an answer for each degree of fullness") {
    const std::vector<Case> cases = answer_cases(question("eat-corpse", "3.6.7", "monster=lichen; hunger=satiated"));
    REQUIRE(cases.size() == 2);
    CHECK(cases[0].suppositions.front().english() == "Satiated, with nutrition 1001 to 1801");
    CHECK(cases[0].answer->chance("died") == 0);
    CHECK(cases[1].answer->chance("died") == fraction(19, 20));
    CHECK_THAT(cases[1].answer->headline.english(), containing("1934 or more"));
}

TEST_CASE("a lizard or an acidic corpse stops stoning") {
    CHECK(chance("eat-corpse", "3.6.7", "monster=lizard; conditions=stoning", "cured-stoning") == "1");
    CHECK(chance("eat-corpse", "5.0.0", "monster=acid blob; conditions=stoning", "cured-stoning") == "1");
    CHECK(chance("eat-corpse", "3.4.3", "monster=newt; conditions=stoning", "cured-stoning") == "0");
}

TEST_CASE("a wished artifact may blast her, or evade her") {
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        CHECK(chance("wish-artifact", id, "artifact=Grayswandir; alignment=lawful", "blasted") == "0");
        CHECK(chance("wish-artifact", id, "artifact=Grayswandir; alignment=lawful; alignment-record=-1", "blasted") ==
              "1/4");
        CHECK(chance("wish-artifact", id, "artifact=Grayswandir; hp=16", "died") == "1/1024");
        CHECK(chance("wish-artifact", id, "artifact=Mjollnir; role=valkyrie; alignment=lawful", "blasted") == "0");
        CHECK(chance("wish-artifact", id, "artifact=Excalibur; alignment=lawful", "blasted") == "0");
        CHECK(chance("wish-artifact", id, "artifact=Orb of Fate; role=wizard; hp=40", "died") == "1/10000");
        CHECK(chance("wish", id, "text=Orb of Fate; role=wizard; hp=20; wearing=cloak of magic resistance", "died") ==
              "1/100");
        CHECK(chance("wish", id, "text=Orb of Fate; role=wizard", "evaded") == "0");
        CHECK(chance("wish", id, "text=Orb of Fate; role=wizard; alignment=chaotic", "evaded") == "1");
    }
    CHECK(chance("wish-artifact", "3.4.3", "artifact=Werebane; conditions=lycanthropy; hp=17", "died") == "0");
    CHECK(chance("wish-artifact", "3.6.7", "artifact=Werebane; conditions=lycanthropy; hp=26", "died") == "1/10240");
}

TEST_CASE("a hero whose form alone lets her wield a cockatrice is not told that a polymorph is safe") {
    CHECK_THROWS_WITH(answer("eat-corpse", "3.6.7", "monster=chameleon; form=stone golem; wielding=cockatrice corpse"),
                      containing("put it away"));
}

} // namespace farlook::test
