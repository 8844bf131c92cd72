#include "model/answers/verdict.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

std::string expected_tries_text(const std::string& scenario, const std::string& game_id, const std::string& given) {
    return fraction_text(answer(scenario, game_id, given).expected_tries.value());
}

} // namespace

TEST_CASE("a water demon's wish gets rarer with depth") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("quaff-fountain", id, "", "wish") == "19/3000");
    CHECK(chance("quaff-fountain", id, "depth=19", "wish") == "1/3000");
    CHECK(chance("quaff-fountain", id, "depth=20", "wish") == "0");
}

TEST_CASE("a magic fountain looks at the hero's own Luck") {
    CHECK(values("quaff-fountain", "3.6.7", "magic=yes; luck=3", "attributes-gained") == "0: 3/10, 1: 7/10");
    CHECK(values("quaff-fountain", "3.6.7", "magic=yes; luck=4", "attributes-gained") == "0: 3/10, 6: 7/10");
    CHECK(chance("quaff-fountain", "3.6.7", "magic=yes", "dried-up") == "0");
    CHECK(chance("quaff-fountain", "3.6.7", "magic=yes; luck=2; carrying=luckstone", "dried-up") == "7/30");
    CHECK(chance("quaff-fountain", "3.6.7", "magic=yes; luck=-3; carrying=cursed luckstone, apple", "dried-up") == "0");
    CHECK(chance("quaff-fountain", "3.6.7", "hp=5", "died") == "1/50");
    CHECK(chance("quaff-fountain", "3.6.7", "hp=5; wearing=amulet of life saving", "life-saved") == "1/50");
    CHECK_THROWS_WITH(answer("quaff-fountain", "3.6.7", "wearing=levitation boots"), containing("floating"));
}

TEST_CASE("a fountain remembers its gem and its magic between drinks") {
    CHECK(chance("quaff-fountain", "5.0.0", "times=until", "gem") == "3/32");
    // 1/30 at first; then, if it is still there, 1/30 after 28 other drinks and 2/30 after the gem.
    CHECK(chance("quaff-fountain", "5.0.0", "times=2", "water-nymph") == "1/18");
    CHECK(chance("quaff-fountain", "5.0.0", "magic=yes; times=until", "attribute-gained") == "1");
    CHECK(expected_tries_text("quaff-fountain", "5.0.0", "magic=yes; times=until") == "31/7");
}

TEST_CASE("Excalibur needs level 5, a lawful hero and one long sword") {
    const std::string lawful = "item=rustproof long sword; alignment=lawful; ";
    CHECK(chance("dip-fountain", "3.6.7", lawful + "xl=4", "excalibur") == "0");
    CHECK(chance("dip-fountain", "3.6.7", lawful + "xl=5", "excalibur") == "1/6");
    CHECK(chance("dip-fountain", "5.0.0", lawful + "xl=5", "excalibur") == "1/30");
    CHECK(chance("dip-fountain", "5.0.0", lawful + "xl=5; role=knight", "excalibur") == "1/6");
    CHECK(chance("dip-fountain", "3.6.7", lawful + "xl=5; times=until", "excalibur") == "3/8");
    CHECK(chance("dip-fountain", "5.0.0", lawful + "xl=5; times=until", "excalibur") == "3/32");
    CHECK(expected_tries_text("dip-fountain", "3.6.7", lawful + "xl=5; times=until") == "9/4");
    CHECK(chance("dip-fountain", "3.6.7", "item=2 long swords; alignment=lawful; xl=5", "excalibur") == "0");
    CHECK(chance("dip-fountain", "3.6.7", "item=-5 long sword; xl=5", "lost-enchantment") == "1/18");
    CHECK(chance("dip-fountain", "3.6.7", "item=-6 long sword; xl=5", "lost-enchantment") == "0");
}

TEST_CASE("a dip that changes the item often ends there") {
    CHECK(chance("dip-fountain", "3.6.7", "item=cursed leather armor", "uncursed") == "2/15");
    CHECK(chance("dip-fountain", "3.6.7", "item=leather armor; times=until", "coins") == "3/34");
    CHECK(chance("dip-fountain", "3.4.3", "item=dagger", "rusted") == "1/2");
    CHECK(chance("dip-fountain", "3.4.3", "item=dagger", "dried-up") == "1/4");
    CHECK(chance("dip-fountain", "3.6.7", "item=dagger", "dried-up") == "1/6");
    CHECK(chance("dip-fountain", "3.4.3", "item=greased dagger", "dried-up") == "1/3");
    CHECK(chance("dip-fountain", "3.6.7", "item=greased dagger", "dried-up") == "1/6");
    CHECK(chance("dip-fountain", "3.4.3", "item=Book of the Dead", "dried-up") == "1/6");
    CHECK(chance("dip-fountain", "3.6.7", "item=Book of the Dead", "dried-up") == "1/3");
    CHECK(chance("dip-fountain", "3.4.3", "item=cursed diluted potion of healing", "uncursed") == "59/60");
    CHECK(chance("dip-fountain", "3.6.7", "item=greased dagger; times=2", "rusted") == "5/12");
    CHECK_THROWS_WITH(answer("dip-fountain", "3.6.7", "item=potion of acid"), containing("acid"));
    CHECK(chance("dip-fountain", "3.6.7", "item=long sword; xl=5; alignment=lawful; carrying=Excalibur", "excalibur") ==
          "0");
}

TEST_CASE("a throne's wish depends on the hero's own Luck") {
    CHECK(chance("sit-throne", "3.4.3", "", "wish") == "1/39");
    CHECK(chance("sit-throne", "3.4.3", "luck=-4", "wish") == "1/195");
    CHECK(chance("sit-throne", "3.4.3", "luck=-5", "wish") == "0");
    CHECK(chance("sit-throne", "3.4.3", "luck=2; carrying=luckstone", "luck-gained") == "1/195");
    CHECK(chance("sit-throne", "3.4.3", "luck=2; carrying=The Orb of Fate", "luck-gained") == "1/195");
    CHECK(chance("sit-throne", "3.4.3", "luck=1", "luck-lost") == "0");
    CHECK(chance("sit-throne", "3.6.7", "luck=1", "luck-lost") == "1/39");
}

TEST_CASE("sitting until the throne vanishes") {
    CHECK(chance("sit-throne", "5.0.0", "times=until", "wish") == "3/41");
    CHECK(chance("sit-throne", "3.4.3", "times=until", "wish") == "3/40");
    CHECK(chance("sit-throne", "3.4.3", "times=until", "vanished") == "1");
    CHECK(expected_tries_text("sit-throne", "5.0.0", "times=until") == "3");
    CHECK(expected_tries_text("sit-throne", "3.4.3", "times=until") == "117/38");
    CHECK(chance("sit-throne", "5.0.0", "times=2", "wish") == "193/4563");
    // The first sitting must give see invisible, or take the last point of Luck.
    CHECK(chance("sit-throne", "5.0.0", "times=2", "mapped") == "2/4563");
    CHECK(chance("sit-throne", "5.0.0", "luck=1; times=2", "curse-items") == "2/4563");
}

TEST_CASE("the longest runs stay within the budget and below their limit") {
    const auto [scenario, given] = GENERATE(table<std::string, std::string>({
        {"sit-throne", "luck=13"},
        {"sit-throne", "luck=-13"},
        {"quaff-fountain", "magic=yes"},
        {"dip-fountain", "item=blessed greased long sword; xl=5; luck=13"},
        {"quaff-sink", "intrinsics=fire resistance"},
    }));
    const Answer hundred = answer(scenario, "5.0.0", given + "; times=100");
    const Answer endless = answer(scenario, "5.0.0", given + "; times=until");
    for (std::size_t index = 0; index < hundred.events.size(); ++index) {
        const Fraction shortfall = endless.events[index] - hundred.events[index];
        CHECK((shortfall >= 0 && shortfall < fraction(1, 100)));
    }
}

TEST_CASE("the verdict on a run of tries quotes single events") {
    CHECK(verdict(answer("sit-throne", "5.0.0", "times=until")).english() ==
          "Chance that you get a wish: 7.32% (3/41). At worst, you get an electric shock: 7.32% (3/41). "
          "It can kill you if your hit points are 30 or fewer.");
    // No pudding: the ring comes first (4/27 against 9/27), or the washer (6/27) and then the ring (2 in 5).
    CHECK(verdict(answer("kick-sink", "5.0.0", "times=until")).english() ==
          "For certain, you find a ring. At worst, a black pudding appears: 66.3% (63/95). "
          "It can kill you if your hit points are 5 or fewer.");
}

TEST_CASE("a seeded run of tries gives each event or not") {
    Question question = answer("sit-throne", "5.0.0", "times=until").question;
    const Answer played = ask(question, {.seed = 7});
    CHECK(played.chance("vanished") == 1);
    for (const Fraction& event : played.events) {
        CHECK(event.is_whole());
    }
}

TEST_CASE("kicking a sink") {
    CHECK(chance("kick-sink", "3.6.7", "", "black-pudding") == "1/15");
    CHECK(chance("kick-sink", "3.6.7", "", "foocubus") == "2/45");
    CHECK(chance("kick-sink", "3.6.7", "", "ring") == "4/135");
    CHECK(chance("kick-sink", "3.6.7", "", "wounded-leg") == "8/405");
    CHECK(values("kick-sink", "3.6.7", "constitution=16", "damage") == "0: 127/135, 1: 8/405, 2: 8/405, 3: 8/405");
    CHECK(chance("kick-sink", "3.6.7", "times=2", "black-pudding") == "29/225");
    CHECK(chance("kick-sink", "3.6.7", "times=until", "ring") == "1");
}

TEST_CASE("drinking from a sink") {
    CHECK(chance("quaff-sink", "3.6.7", "", "gas-cloud") == "0");
    CHECK(chance("quaff-sink", "5.0.0", "", "gas-cloud") == "1/20");
    CHECK(chance("quaff-sink", "5.0.0", "wearing=ring of fire resistance", "scalded") == "0");
    CHECK(chance("quaff-sink", "5.0.0", "wearing=amulet of unchanging", "polymorph") == "0");
    CHECK(chance("quaff-sink", "5.0.0", "times=until", "ring") == "1/2");
    CHECK(expected_tries_text("quaff-sink", "5.0.0", "times=until") == "20");
}

TEST_CASE("wounds add up for a hero who does not rest") {
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        // Two contaminated drinks with the fountain still there between them, and a 10 and a 10 on the dice.
        CHECK(chance("quaff-fountain", id, "hp=20; times=2", "died") == "0");
        CHECK(chance("quaff-fountain", id, "hp=20; times=2", "died-unrested") == "1/135000");
        CHECK(chance("quaff-fountain", id, "hp=21; times=2", "died-unrested") == "0");
        CHECK(chance("quaff-fountain", id, "hp=20; times=2; wearing=amulet of life saving", "died-unrested") == "0");
        CHECK(chance("sit-throne", id, "hp=60; times=2", "died-unrested") == "1/2053350");
        CHECK(answer("kick-sink", id, "hp=12; times=100").chance("died-unrested") > fraction(9, 10));
        CHECK(answer("sit-throne", id, "hp=31; times=until").chance("died-unrested") > 0);
    }
}

TEST_CASE("a sink's potion or cloud can kill") {
    CHECK(chance("quaff-sink", "3.6.7", "hp=11; intrinsics=flying", "died") == "0");
    CHECK(answer("quaff-sink", "3.6.7", "hp=10").chance("died") > 0);
    CHECK(chance("quaff-sink", "3.6.7", "hp=9; role=healer; intrinsics=flying", "died") == "0");
    CHECK(chance("quaff-sink", "5.0.0", "hp=9; role=healer; intrinsics=flying", "died") == "1/80");
}

TEST_CASE("a dying hero is told so, and cannot spare many turns") {
    const std::string paste = "Dlvl:12 $:0 HP:88(104) Pw:21(21) AC:3 Xp:13/41200 T:20311 Stone";
    CHECK_THAT(verdict(answer("quaff-fountain", "3.6.7", "", paste)).english(),
               containing("turning to stone kills you"));
    CHECK_THAT(verdict(answer("eat-corpse", "3.6.7", "monster=lizard", paste)).english(), !containing("kills you"));
    CHECK_THROWS_WITH(answer("quaff-potion", "3.6.7", "item=potion of sleeping", paste), containing("cure that first"));
    CHECK_THROWS_WITH(answer("read-spellbook", "3.6.7", "item=spellbook of light", paste),
                      containing("cure that first"));
    CHECK_THROWS_WITH(answer("quaff-fountain", "3.6.7", "conditions=strangled"), containing("cannot drink"));
}

} // namespace farlook::test
