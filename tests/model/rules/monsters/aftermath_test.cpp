#include "model/answers/verdict.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

bool says(const Answer& answer, std::string_view words) {
    return verdict(answer).english().find(words) != std::string::npos;
}

TEST_CASE("a round goes on when her life is saved in her form") {
    const std::string saved = "monster=Medusa; monster-level=30; wearing=amulet of life saving; form=gnome; "
                              "intrinsics=poison resistance; max-hp=25; own-hp=1; ";
    // Its three blows do at most 22 after the gaze, and only the later releases heal the form.
    CHECK(chance("monster-attack", "3.4.3", saved + "hp=1", "died-after-saving") == "1");
    CHECK(chance("monster-attack", "3.4.3", saved + "hp=25", "died-after-saving") == "0");
    CHECK(chance("monster-attack", "3.4.3", saved + "hp=1; own-max-hp=15", "died-after-saving") == "0");
    for (const char* version : {"3.6.7", "5.0.0"}) {
        CHECK(chance("monster-attack", version, saved + "hp=1", "died-after-saving") == "0");
    }
    // The last bite is poisoned one time in 8, and deadly one time in 30.
    CHECK(chance("monster-attack", "3.6.7",
                 "monster=Medusa; monster-level=30; wearing=amulet of life saving; form=gnome; hp=99",
                 "died-after-saving") == "1/240");
}

TEST_CASE("another role's artifact blasts the body that she returns to") {
    const std::string bitten = "monster=jackal; monster-level=20; form=gnome; hp=1; carrying=Orb of Fate; ";
    for (const char* version : {"3.6.7", "5.0.0"}) {
        CHECK(chance("monster-attack", version, bitten + "role=wizard; own-hp=40", "died") == "1/10000");
        CHECK(chance("monster-attack", version, bitten + "role=wizard; own-hp=20; wearing=cloak of magic resistance",
                     "died") == "1/100");
        CHECK(chance("monster-attack", version,
                     "monster=air elemental; monster-level=20; form=gnome; hp=1; carrying=Orb of Fate; role=wizard; "
                     "own-hp=40",
                     "died") == "1/10000");
        CHECK(chance("monster-attack", version, bitten + "role=wizard", "own-body-at-risk") == "1");
        CHECK(chance("monster-attack", version, bitten + "role=valkyrie; own-hp=1", "died") == "0");
        CHECK(chance("step-on-trap", version,
                     "trap=pit; form=gnome; hp=1; carrying=Orb of Fate; role=wizard; own-hp=40",
                     "died-after-reverting") == "1/10000");
    }
    CHECK(chance("monster-attack", "3.4.3", bitten + "role=wizard; own-hp=1", "died") == "0");
}

TEST_CASE("a fight is followed for a displaced hero, and with a weapon that beheads or stuns") {
    const std::string fight = "monster=owlbear; hp=40; xl=8; armor-class=3; turns=6; ";
    const Answer displaced = answer("fight", "3.6.7", fight + "weapon=long sword; wearing=cloak of displacement");
    CHECK(displaced.chance("won") == answer("fight", "3.6.7", fight + "weapon=long sword").chance("won"));
    CHECK(says(displaced, "always to know where you are"));
    CHECK(says(answer("fight", "3.6.7", fight + "weapon=Magicbane"), "other powers"));
    const std::string once = "monster=jabberwock; weapon=Vorpal Blade; xl=8";
    CHECK(answer("fight", "3.6.7", once + "; hp=999; turns=1").chance("won") ==
          answer("melee-attack", "3.6.7", once).chance("hit"));
}

TEST_CASE("a ray that comes back may strike twice, and burst what she carries") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        const auto warns = [&](const std::string& given) {
            return says(answer("zap-monster", version, "monster=mumak; item=wand of lightning; " + given),
                        "can kill you");
        };
        CHECK(warns("hp=72; distance=2"));
        CHECK_FALSE(warns("hp=73; distance=2"));
        CHECK_FALSE(warns("hp=37; distance=3"));
        CHECK(warns("hp=46; carrying=wand of digging"));
        CHECK_FALSE(warns("hp=47; carrying=wand of digging"));
    }
}

TEST_CASE("a verdict closes with what lies beyond the act") {
    CHECK(says(answer("monster-attack", "3.6.7", "monster=giant eel"), "next wrap drowns you"));
    CHECK_FALSE(says(answer("monster-attack", "3.6.7", "monster=giant eel; intrinsics=magical breathing"), "drowns"));
    CHECK(says(answer("monster-attack", "3.6.7", "monster=purple worm"), "digests you"));
    CHECK(says(answer("monster-attack", "3.6.7", "monster=floating eye"), "ask melee-attack"));
    CHECK(says(answer("monster-attack", "3.6.7", "monster=soldier"), "unarmed"));
    CHECK_FALSE(says(answer("monster-attack", "3.6.7", "monster=soldier; monster-weapon=spear"), "unarmed"));
    CHECK(says(answer("melee-attack", "3.6.7", "monster=acid blob; monster-level=1"), "at most 8"));
    CHECK(says(answer("monster-spell", "3.6.7", "monster=arch-lich"), "brings more monsters"));
    CHECK(says(answer("wish", "3.6.7", "text=Grayswandir"), "give artifacts"));
    CHECK_FALSE(says(answer("wish", "3.6.7", "text=Grayswandir; artifacts=1"), "give artifacts"));
    CHECK_FALSE(says(answer("wish", "3.6.7", "text=silver saber"), "give artifacts"));
    CHECK(says(answer("enchant-armor", "3.6.7", "item=leather gloves; wearing=robe"), "alone=yes"));
    CHECK_FALSE(says(answer("enchant-armor", "3.6.7", "item=robe; wearing=ring mail"), "alone=yes"));
    const std::string death = "monster=troll; item=wand of death";
    CHECK(says(answer("zap-monster", "3.6.7", death), "it can kill you"));
    CHECK_FALSE(says(answer("zap-monster", "3.6.7", death + "; wearing=amulet of reflection"), "it can kill you"));
    const std::string wizard = "Zed the Conjurer  St:11 Dx:15 Co:14 In:19 Wi:13 Ch:9 Chaotic\n"
                               "Dlvl:4 $:0 HP:21(34) Pw:8(40) AC:4 Xp:4/100 T:2311\n";
    CHECK(says(answer("zap-monster", "3.6.7", "monster=troll; spell=magic missile", wizard), "costs 10 energy"));
    CHECK(says(answer("zap-monster", "3.6.7", "monster=troll; spell=force bolt; wearing=splint mail", wizard),
               "chance to cast it"));
}

TEST_CASE("nothing misses from inside a monster") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        for (const auto& [scenario, given] : {std::pair{"melee-attack", "weapon=long sword"},
                                              {"throw-missile", "item=greased dagger; distance=13"},
                                              {"zap-monster", "item=wand of striking"},
                                              {"zap-monster", "item=wand of death"}}) {
            const std::string worm = std::string(given) + "; monster=purple worm; conditions=stunned";
            CHECK(chance(scenario, version, worm + ", held", "hit") == "1");
            CHECK(chance(scenario, version, worm, "hit") != "1");
        }
    }
}

TEST_CASE("a steed takes a pit's fall, a bear trap's jaws and half of the missiles") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        const auto died = [&](const std::string& given) {
            return answer("step-on-trap", version, given + "; hp=1").chance("died");
        };
        CHECK(died("trap=spiked pit; conditions=riding") == 0);
        CHECK(died("trap=bear trap; conditions=riding") == 0);
        CHECK(died("trap=dart trap; conditions=riding") * 2 == died("trap=dart trap"));
        CHECK(died("trap=falling rock trap; conditions=riding") == 1);
    }
}

TEST_CASE("an iron ball falls on her four times in five") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        const std::string pit = "trap=pit; punished=yes; hp=26";
        CHECK(chance("step-on-trap", version, pit, "died") == "4/5");
        CHECK(chance("step-on-trap", version, pit + "; wearing=orcish helm", "died") == "0");
        CHECK(chance("step-on-trap", version, pit + "; carrying=heavy iron ball", "died") == "0");
    }
    const std::string shaft = "trap=trap door; punished=yes; hp=25; ";
    CHECK(chance("step-on-trap", "3.6.7", shaft + "carrying=heavy iron ball", "died") == "4/5");
    CHECK(chance("step-on-trap", "3.6.7", shaft + "wielding=heavy iron ball", "died") == "0");
}

TEST_CASE("a trap goes on after her life is saved") {
    const std::string saved = "wearing=amulet of life saving; hp=1; max-hp=60; ";
    CHECK(chance("step-on-trap", "3.4.3", saved + "trap=spiked pit", "died-after-saving") == "1/48");
    CHECK(says(answer("step-on-trap", "3.4.3", saved + "trap=dart trap"), "kills you again"));
    for (const char* version : {"3.6.7", "5.0.0"}) {
        CHECK(chance("step-on-trap", version, saved + "trap=spiked pit", "died-after-saving") == "0");
        CHECK(chance("step-on-trap", version, saved + "trap=spiked pit", "life-saved") == "1");
        CHECK(chance("step-on-trap", version,
                     "wearing=amulet of life saving, leather gloves; hp=1; trap=pit; wielding=cockatrice corpse",
                     "died-after-saving") == "1");
    }
}

TEST_CASE("a breaking bridge's chains can end the form that would pass through it") {
    const std::string xorn = "action=destroy; form=xorn; own-hp=100; ";
    CHECK(chance("drawbridge", "3.6.7", xorn + "hp=99", "died") == "0");
    CHECK(chance("drawbridge", "3.6.7", xorn + "hp=1", "died") != "0");
}

} // namespace
} // namespace farlook::test
