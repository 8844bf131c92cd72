#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

using namespace farlook;

namespace {

std::string luck_at_start(const std::string& given) {
    return test::values("start-game", "3.6.7", given, "base-luck");
}

std::string luck_after_timeout(const std::string& given, const std::string& game = "3.6.7") {
    return test::values("luck-timeout", game, given, "base-luck");
}

} // namespace

TEST_CASE("night runs from 22:00 to 05:59, and midnight for one hour") {
    const auto at = [](const std::string& time, const std::string& event) {
        return test::chance("start-game", "5.0.0", "when=2026-12-17T" + time, event);
    };
    CHECK(at("21:59", "night") == "0");
    CHECK(at("22:00", "night") == "1");
    CHECK(at("05:59", "night") == "1");
    CHECK(at("06:00", "night") == "0");
    CHECK(at("23:59", "midnight") == "0");
    CHECK(at("00:59", "midnight") == "1");
    CHECK(at("01:00", "midnight") == "0");
}

TEST_CASE("saving takes the date's Luck back, one clamped step at a time") {
    CHECK(luck_at_start("when=2026-12-24T12:00") == "1: 1");
    CHECK(luck_at_start("when=2026-11-13T12:00") == "-1: 1");
    CHECK(luck_at_start("saved-when=2026-12-24T12:00; base-luck=4") == "3: 1");
    CHECK(luck_at_start("saved-when=2026-12-24T12:00; base-luck=-10; when=2026-12-24T20:00") == "-9: 1");
    CHECK(luck_at_start("saved-when=2026-11-13T12:00; base-luck=10; when=2026-11-13T20:00") == "9: 1");
    CHECK(luck_at_start("saved-when=2074-04-01T12:00; base-luck=10; when=2074-04-13T20:00") == "9: 1");
    CHECK_THROWS_AS(luck_at_start("base-luck=3"), BadInput);
    CHECK_THROWS_AS(luck_at_start("when=03/04/2026"), BadInput);
}

TEST_CASE("Luck times out on multiples of 600 turns, or of 300") {
    CHECK(luck_after_timeout("base-luck=5; turns=598") == "5: 1");
    CHECK(luck_after_timeout("base-luck=5; turns=599") == "4: 1");
    CHECK(luck_after_timeout("base-luck=-5; turns=599; god-angry=yes") == "-3: 1");
    CHECK(luck_after_timeout("base-luck=5; turns=599; wearing=Amulet of Yendor") == "3: 1");
    CHECK(luck_after_timeout("base-luck=-10; turns=10000; when=2026-12-24T12:00") == "1: 1");
}

TEST_CASE("luck items stop the timeout by the balance of their curse statuses") {
    CHECK(luck_after_timeout("base-luck=5; carrying=blessed luckstone") == "5: 1");
    CHECK(luck_after_timeout("base-luck=-5; carrying=blessed luckstone") == "-4: 1");
    CHECK(luck_after_timeout("base-luck=5; carrying=cursed luckstone, 2 uncursed luckstones") == "4: 1");
    CHECK(luck_after_timeout("base-luck=5; carrying=cursed luckstone, blessed luckstone") == "5: 1");
    CHECK(luck_after_timeout("base-luck=-5; carrying=cursed luckstone, blessed luckstone") == "-5: 1");
}

TEST_CASE("the quest leader and the fedora move the resting level only in 5.0.0") {
    CHECK(luck_after_timeout("turns=6000; killed-leader=yes") == "0: 1");
    CHECK(luck_after_timeout("turns=6000; killed-leader=yes", "5.0.0") == "-4: 1");
    CHECK(luck_after_timeout("role=archeologist; wearing=fedora") == "0: 1");
    CHECK(luck_after_timeout("role=archeologist; wearing=fedora", "5.0.0") == "1: 1");
    CHECK(luck_after_timeout("role=archeologist; carrying=fedora", "5.0.0") == "0: 1");
    CHECK(luck_after_timeout("wearing=fedora", "5.0.0") == "0: 1");
}

TEST_CASE("a graveyard is announced once, by the hour") {
    CHECK(test::chance("enter-morgue", "3.4.3", "when=2026-12-17T00:00", "run-away") == "1");
    CHECK(test::chance("enter-morgue", "3.4.3", "when=2026-12-17T01:00", "uncanny-feeling") == "1");
    CHECK(test::chance("enter-morgue", "3.4.3", "when=2026-12-17T00:00; visited=yes", "run-away") == "0");
}
