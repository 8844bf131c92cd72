#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("wresting takes 121 zaps on average, and a cursed wand can still blow up") {
    CHECK(answer("zap-wand", "3.6.7", "item=wand of wishing (1:0); times=until").expected_tries == Fraction(121));
    CHECK(chance("zap-wand", "3.4.3", "item=cursed wand of fire (0:0); hp=6", "died") == "1/72600");
    CHECK(chance("zap-wand", "3.4.3", "item=cursed wand of fire (0:1); hp=2; wearing=amulet of life saving",
                 "life-saved") == "1/100");
    CHECK_THROWS_AS(answer("zap-wand", "5.0.0", "item=wand of fire (0:1); form=jackal"), BadInput);
}

TEST_CASE("from the air only a wand that marks the floor itself shows its later sign") {
    const std::string aloft = "; wearing=ring of levitation";
    CHECK(values("engrave-wand", "3.6.7", "item=wand of sleep (0:3)" + aloft, "sign") == "none: 1");
    CHECK(values("engrave-wand", "3.6.7", "item=wand of magic missile (0:3)" + aloft, "sign") == "bullet-holes: 1");
}

TEST_CASE("a golem needs two of the stack to be left") {
    CHECK(chance("polypile", "3.6.7", "item=2 daggers", "golem") == "0");
    CHECK(answer("polypile", "3.6.7", "item=3 daggers").chance("golem") ==
          fraction(19, 20) * fraction(1, 8) * fraction(1, 2) * (1 - fraction(44L * 44 * 44, 45L * 45 * 45)));
    CHECK(chance("polypile", "5.0.0", "item=amulet of unchanging", "resisted") == "1");
}

TEST_CASE("confusion and grease send a gem astray") {
    const std::string unicorn = "monster=gray unicorn; ";
    CHECK(chance("throw-gem", "3.6.7", unicorn + "item=ruby; confused=yes", "accepted") == "33/40");
    CHECK(chance("throw-gem", "3.6.7", unicorn + "item=greased ruby", "accepted") == "55/63");
}

TEST_CASE("a donation buys protection from 400 to 599 a level") {
    for (const auto& [offer, odds] : {std::pair{"799", "0"}, {"800", "1"}, {"1199", "1"}, {"1200", "0"}}) {
        CHECK(chance("donate", "3.6.7", std::string("xl=2; offer=") + offer, "protection") == odds);
    }
    CHECK_THROWS_AS(answer("donate", "3.6.7", "offer=larger; gold=900"), BadInput);
}

TEST_CASE("a Knight keeps her steed's tameness, and cannot mount in rusty mail") {
    CHECK(chance("mount-steed", "3.6.7", "role=knight", "mounted") == "11/20");
    CHECK(chance("mount-steed", "3.6.7", "role=valkyrie", "mounted") == "1/2");
    CHECK_THROWS_AS(answer("mount-steed", "3.6.7", "role=knight; wearing=rusty ring mail"), BadInput);
}

} // namespace farlook::test
