#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

using namespace farlook;

namespace {

const std::string new_moon_day = "when=2026-12-09T12:00; ";
const std::string full_moon_day = "when=2026-12-24T12:00; ";
const std::string full_moon_night = "when=2026-12-24T23:00; ";
const std::string plain_night = "when=2026-12-17T23:00; ";
const std::string midnight_hour = "when=2026-12-17T00:30; ";
const std::string warding_ring = "wearing=ring of protection from shape changers; ";

} // namespace

TEST_CASE("a cockatrice's hiss stones 1 time in 10, and always at new moon") {
    const auto stoning = [](const std::string& game, const std::string& given) {
        return test::chance("cockatrice-hiss", game, given, "stoning");
    };
    CHECK(stoning("3.4.3", "") == "1/30");
    CHECK(stoning("3.4.3", new_moon_day + "carrying=newt corpse") == "1/3");
    CHECK(stoning("3.4.3", new_moon_day + "carrying=lizard corpse") == "1/30");
    CHECK(stoning("3.6.7", new_moon_day + "carrying=cursed lizard corpse") == "1/30");
    CHECK(stoning("5.0.0", new_moon_day + "carrying=lizard corpse") == "1/3");
    CHECK(stoning("3.6.7", "form=xorn") == "0");
    CHECK(stoning("3.6.7", "form=paper golem") == "0");
    CHECK(stoning("3.6.7", "wearing=yellow dragon scale mail") == "1/30");
    CHECK(stoning("5.0.0", "wearing=yellow dragon scale mail") == "0");
    CHECK(stoning("5.0.0", "intrinsics=stoning resistance") == "0");
    CHECK(test::chance("cockatrice-hiss", "3.6.7", "cancelled=yes", "hissed") == "0");
    CHECK_THROWS_AS(stoning("3.6.7", "intrinsics=stoning resistance"), BadInput);
    CHECK_THROWS_AS(stoning("3.6.7", "monster=pyrolisk"), BadInput);
}

TEST_CASE("a were-creature changes by the moon and the hour") {
    const auto changed = [](const std::string& given) {
        return test::chance("were-change", "3.6.7", given, "changed");
    };
    CHECK(changed("") == "1/50");
    CHECK(changed(plain_night) == "1/30");
    CHECK(changed(full_moon_day) == "1/10");
    CHECK(changed(full_moon_night) == "1/3");
    CHECK(changed(full_moon_night + "shape=animal") == "1/30");
    CHECK(changed(warding_ring + "turns=100") == "0");
    CHECK(changed(warding_ring + "shape=animal") == "1");
    // 1/3 * 29/30 + 2/3 * 1/3
    CHECK(test::chance("were-change", "5.0.0", full_moon_night + "turns=2", "ends-as-animal") == "49/90");
}

TEST_CASE("night speeds a were-creature's change in melee, and not its summoning") {
    CHECK(test::chance("were-summon", "3.4.3", "", "changed") == "1/5");
    CHECK(test::chance("were-summon", "3.4.3", plain_night, "changed") == "1/3");
    CHECK(test::values("were-summon", "3.4.3", plain_night, "arrivals") ==
          "0: 9/10, 1: 1/50, 2: 1/50, 3: 1/50, 4: 1/50, 5: 1/50");
    CHECK(test::chance("were-summon", "3.6.7", warding_ring, "changed") == "1/5");
    CHECK(test::chance("were-summon", "3.6.7", warding_ring + "shape=animal", "changed") == "1/30");
    CHECK(test::chance("were-summon", "5.0.0", warding_ring, "changed") == "0");
    CHECK(test::chance("were-summon", "5.0.0", warding_ring + "shape=animal", "changed") == "1");
    CHECK(test::chance("were-summon", "5.0.0", warding_ring, "called-for-help") == "1/10");
    CHECK(test::chance("were-summon", "5.0.0", warding_ring, "help-arrived") == "0");
    CHECK(test::chance("were-summon", "5.0.0", "cancelled=yes", "called-for-help") == "0");
}

TEST_CASE("a lycanthrope changes 1 turn in 80, or in 60 at night") {
    const auto changed = [](const std::string& game, const std::string& given) {
        return test::chance("lycanthropy", game, given, "changed");
    };
    CHECK(changed("3.4.3", "") == "1/80");
    CHECK(changed("3.4.3", plain_night + "turns=2") == "119/3600");
    CHECK(changed("5.0.0", warding_ring) == "1/80");
    CHECK(changed("5.0.0", "wearing=amulet of unchanging") == "0");
    CHECK(changed("3.6.7", "adjacent=lichen") == "1/80");
    CHECK(changed("5.0.0", "adjacent=lichen") == "0");
    CHECK(changed("5.0.0", "adjacent=floating eye") == "1/80");
    CHECK(changed("5.0.0", "wearing=ring of polymorph control") == "0");
    CHECK(changed("5.0.0", "form=troll") == "0");
    CHECK_THROWS_AS(changed("5.0.0", "wearing=ring of polymorph"), BadInput);
}

TEST_CASE("food tames domestic animals that eat it") {
    const auto tame = [](const std::string& game, const std::string& given, const std::string& event = "tamed") {
        return test::chance("tame-dog", game, given, event);
    };
    CHECK(tame("3.6.7", full_moon_day) == "1");
    CHECK(tame("3.6.7", full_moon_night) == "1/6");
    CHECK(tame("3.6.7", full_moon_night, "peaceful") == "5/6");
    CHECK(tame("3.6.7", full_moon_night + "monster=kitten") == "1");
    CHECK(tame("3.6.7", "item=fortune cookie") == "1");
    CHECK(tame("3.6.7", "item=apple", "peaceful") == "1");
    CHECK(tame("3.6.7", "item=kobold corpse", "peaceful") == "1");
    CHECK(tame("3.6.7", "item=cream pie; dexterity=11") == "3/5");
    CHECK(tame("3.6.7", "monster=wolf", "peaceful") == "0");
    CHECK(tame("3.4.3", "monster=pony", "peaceful") == "1");
    CHECK(tame("3.6.7", "monster=pony", "peaceful") == "0");
    CHECK(tame("3.6.7", "monster=pony; item=lichen corpse") == "1");
    CHECK(tame("3.4.3", "monster=monkey; item=banana") == "0");
    CHECK(tame("5.0.0", "monster=monkey; item=banana") == "1");
    CHECK_THROWS_AS(tame("5.0.0", "item=dagger"), BadInput);
    CHECK_THROWS_AS(tame("5.0.0", "item=cockatrice corpse"), BadInput);
}

TEST_CASE("a scroll of taming ignores the moon, but can be resisted") {
    const std::string scroll = full_moon_night + "item=scroll of taming; ";
    CHECK(test::chance("tame-dog", "5.0.0", scroll + "monster=wolf", "tamed") == "1");
    CHECK(test::chance("tame-dog", "5.0.0", scroll + "monster=hell hound; monster-level=14", "tamed") == "15/19");
    CHECK(test::chance("tame-dog", "5.0.0", scroll + "monster=soldier", "peaceful") == "1");
    CHECK(test::chance("tame-dog", "5.0.0", "item=cursed scroll of taming", "tamed") == "0");
}

TEST_CASE("a gremlin works down its list from a random start") {
    CHECK(test::values("gremlin-theft", "3.6.7", plain_night + "intrinsics=speed, poison resistance, shock resistance",
                       "stolen") == "none: 51/55, poison-resistance: 3/110, speed: 1/22");
    CHECK(test::chance("gremlin-theft", "5.0.0", plain_night + "intrinsics=aggravate monster", "intrinsic-stolen") ==
          "1/10");
    CHECK(test::chance("gremlin-theft", "3.4.3", plain_night, "chuckled") == "1/10");
    CHECK(test::chance("gremlin-theft", "3.4.3", plain_night + "cancelled=yes", "chuckled") == "0");
    CHECK(test::chance("gremlin-theft", "3.4.3", "", "chuckled") == "0");
}

TEST_CASE("the undead roll their dice twice in the midnight hour") {
    const auto damage = [](const std::string& game, const std::string& given) {
        return test::values("undead-damage", game, given, "damage");
    };
    CHECK(damage("3.4.3", plain_night + "monster=ghoul") == "1: 1/3, 2: 1/3, 3: 1/3");
    CHECK(damage("3.4.3", midnight_hour + "monster=ghoul") == "2: 1/9, 3: 2/9, 4: 1/3, 5: 2/9, 6: 1/9");
    CHECK(damage("5.0.0", midnight_hour + "monster=jackal") == "1: 1/2, 2: 1/2");
    CHECK(damage("3.6.7", midnight_hour + "monster=wolf; shifted-vampire=yes").starts_with("4: 1/256, 5: 1/64"));
    CHECK_THROWS_AS(damage("3.4.3", "monster=wolf; shifted-vampire=yes"), BadInput);
    CHECK_THROWS_AS(damage("3.6.7", "monster=jackal; shifted-vampire=yes"), BadInput);
    CHECK_THROWS_AS(damage("3.6.7", "monster=shade"), BadInput);
}

TEST_CASE("a form without hands throws food only in 3.4.3") {
    const std::string given = "monster=dog; item=tripe ration; form=jackal; when=2026-12-09T12:00";
    CHECK(test::chance("tame-dog", "3.4.3", given, "tamed") == "1");
    CHECK_THROWS_WITH(test::chance("tame-dog", "3.6.7", given, "tamed"), Catch::Contains("cannot throw"));
    CHECK_THROWS_WITH(test::chance("tame-dog", "5.0.0", given, "tamed"), Catch::Contains("cannot throw"));
}

TEST_CASE("a canine's answer shows its state") {
    const auto sound = [](const std::string& given) { return test::values("chat-dog", "5.0.0", given, "sound"); };
    CHECK(sound("hungry-in=-1") == "whine: 1");
    CHECK(sound("hungry-in=0") == "bark: 1");
    CHECK(sound("hungry-in=1000") == "bark: 1");
    CHECK(sound("hungry-in=1001") == "yip: 1");
    CHECK(sound("tameness=4") == "whine: 1");
    CHECK(sound("tameness=5") == "bark: 1");
    CHECK(sound("attitude=peaceful; state=fleeing") == "bark: 1");
    CHECK(sound("monster=dingo") == "none: 1");
    CHECK(sound(full_moon_night + "attitude=hostile") == "howl: 1");
    CHECK(sound(full_moon_night + "state=eating") == "none: 1");
    CHECK(sound(full_moon_night + "monster=werewolf; attitude=hostile") == "howl: 12/13, whisper: 1/13");
    CHECK(sound(full_moon_day + "monster=werejackal; attitude=hostile") == "howl: 1/13, whisper: 12/13");
    CHECK(sound(plain_night + "monster=werewolf; attitude=hostile") == "whisper: 1");
    CHECK(sound("monster=werewolf; shape=animal; attitude=hostile") == "growl: 1");
}
