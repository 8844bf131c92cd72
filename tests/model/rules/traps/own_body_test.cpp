#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("with one hit point of her own, she dies exactly where her own body is at risk") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string weak = "; form=gnome; hp=2; carrying=3 scrolls of light, potion of water, potion of oil";
    for (const auto& [scenario, given] : {std::pair{"monster-attack", "monster=minotaur"},
                                          {"monster-attack", "monster=fire elemental"},
                                          {"monster-spell", "monster=high priest"},
                                          {"hit-by-ray", "item=wand of cold"},
                                          {"read-scroll", "item=scroll of fire"},
                                          {"zap-monster", "monster=jackal; spell=fireball; distance=1"}}) {
        CAPTURE(id, scenario, given);
        const Answer untold = answer(scenario, id, given + weak);
        const Answer frail = answer(scenario, id, given + weak + "; own-hp=1");
        CHECK(untold.chance("own-body-at-risk") > 0);
        CHECK(verdict(untold).english().find("give own-hp") != std::string::npos);
        CHECK(frail.chance("own-body-at-risk") == 0);
        CHECK(frail.chance("died") == untold.chance("died") + untold.chance("own-body-at-risk"));
        CHECK(answer(scenario, id, given + weak + "; own-hp=500").chance("died") == untold.chance("died"));
    }
}

TEST_CASE("the rest of a trap falls on the hit points that she tells") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    // Any blast ends the form. She escapes the new pit one time in five, and its d6 kills on a 3 or more.
    const std::string mine = "trap=land mine; form=gnome; hp=1";
    CHECK(chance("step-on-trap", id, mine + "; own-hp=3", "died-after-reverting") == "8/15");
    CHECK(chance("step-on-trap", id, mine, "own-body-at-risk") == "4/5");
    // A potion boils one time in three, once the flame has ended the form and reached her pack.
    const std::string flame = "trap=fire trap; form=gnome; hp=1; carrying=potion of water; own-hp=1";
    CHECK(answer("step-on-trap", id, flame).chance("died-after-reverting") > 0);
}

TEST_CASE("lava and deadly poison test her own hit points, whatever her form has") {
    const std::string walker = "form=gnome; hp=50; wearing=fireproof water walking boots";
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        CHECK(chance("enter-lava", id, walker, "own-body-at-risk") == "1");
        CHECK(chance("enter-lava", id, walker + "; own-hp=36", "died") == "1/46656");
        CHECK(chance("enter-lava", id, walker + "; own-hp=37", "died") == "0");
    }
    const std::string spikes = "trap=spiked pit; form=gnome; hp=50";
    CHECK(chance("step-on-trap", "5.0.0", spikes + "; own-hp=10", "died") == "1/48");
    CHECK(chance("step-on-trap", "5.0.0", spikes + "; own-hp=31", "died") == "0");
    CHECK(chance("step-on-trap", "5.0.0", spikes, "own-body-at-risk") == "1/48");
}

TEST_CASE("a round goes on at her own body, and again once her amulet has saved that") {
    const std::string round = "monster=tiger; form=gnome; hp=1; own-hp=1; wearing=amulet of life saving";
    const Answer mauled = answer("monster-attack", "3.4.3", round + "; armor-class=0");
    CHECK(mauled.chance("died") == 0);
    CHECK(mauled.chance("died-after-saving") > 0);
    CHECK(mauled.chance("died-after-saving") < mauled.chance("life-saved"));
    CHECK_THROWS_AS(answer("monster-attack", "3.4.3", "monster=jackal; own-hp=9; own-max-hp=8"), BadInput);
}

} // namespace farlook::test
