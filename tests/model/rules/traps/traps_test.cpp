#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("poisoned spikes kill outright before 5.0.0, unless an amulet saves her") {
    CHECK(chance("step-on-trap", "3.6.7", "trap=spiked pit", "died") == "1/48");
    CHECK(chance("step-on-trap", "5.0.0", "trap=spiked pit", "died") == "0");
    CHECK(chance("step-on-trap", "3.6.7", "trap=spiked pit; role=healer", "died") == "0");
    const std::string saved = "trap=spiked pit; wearing=amulet of life saving";
    CHECK(chance("step-on-trap", "3.6.7", saved, "died") == "0");
    CHECK(chance("step-on-trap", "3.6.7", saved, "life-saved") == "1/48");
}

TEST_CASE("falling with a cockatrice corpse in hand turns her to stone") {
    const std::string given = "wearing=leather gloves; wielding=cockatrice corpse; trap=";
    CHECK(chance("step-on-trap", "5.0.0", given + "pit", "died") == "1");
    CHECK(chance("step-on-trap", "3.4.3", given + "trap door; seen=yes", "died") == "4/5");
    CHECK(chance("step-on-trap", "5.0.0", given + "pit; intrinsics=levitation", "died") == "0");
}

TEST_CASE("the Amulet hinders teleporting traps") {
    CHECK(chance("step-on-trap", "3.6.7", "trap=teleportation trap; carrying=Amulet of Yendor", "teleported") == "2/3");
    CHECK(chance("step-on-trap", "3.6.7", "trap=level teleporter; carrying=Amulet of Yendor", "teleported") == "0");
}

TEST_CASE("a shaft ends at the bottom of the branch") {
    CHECK(values("step-on-trap", "3.6.7", "trap=trap door; depth=8; bottom=10", "levels") == "1: 3/4, 2: 1/4");
    CHECK_THROWS_AS(answer("step-on-trap", "3.6.7", "trap=trap door; depth=8; bottom=8"), BadInput);
}

TEST_CASE("a full pack in a fire trap is answered") {
    std::string pack = "trap=fire trap; carrying=potion of healing";
    for (int slot = 1; slot < 52; ++slot) {
        pack += ", potion of healing";
    }
    CHECK(answer("step-on-trap", "3.6.7", pack).value("damage").rbegin()->first == Amount(200L));
    CHECK(answer("step-on-trap", "5.0.0", pack).value("damage").rbegin()->first == Amount(28L));
}

TEST_CASE("Luck makes a box's trap a dud") {
    CHECK(chance("open-box", "3.6.7", "luck=-5", "dud") == "0");
    CHECK(chance("open-box", "3.6.7", "luck=-4", "dud") == "1/9");
    CHECK(chance("open-box", "3.6.7", "trapped=unknown", "set-off") == "1/10");
}

TEST_CASE("any blessed key disarms a box in 3.6.7 alone") {
    CHECK(chance("untrap", "3.6.7", "carrying=apple, blessed skeleton key", "disarmed") == "1");
    CHECK(chance("untrap", "5.0.0", "carrying=apple, blessed skeleton key", "disarmed") == "13/225");
    CHECK_THROWS_AS(answer("untrap", "5.0.0", "target=bear trap; intrinsics=levitation"), BadInput);
}

TEST_CASE("a shield or a suit takes a blast of disintegration for her") {
    CHECK(chance("hit-by-ray", "5.0.0", "monster=black dragon", "died") == "199/200");
    CHECK(chance("hit-by-ray", "5.0.0", "monster=black dragon; wearing=small shield", "died") == "0");
    CHECK(chance("hit-by-ray", "5.0.0", "item=wand of death; form=vampire", "died") == "0");
    CHECK_THROWS_AS(answer("hit-by-ray", "5.0.0", "item=wand of digging"), BadInput);
}

} // namespace farlook::test
