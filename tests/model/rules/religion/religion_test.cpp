#include "model/answers/verdict.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("the first prayer") {
    CHECK(chance("pray", "3.4.3", "after=start; turns=299", "accepted") == "0");
    CHECK(chance("pray", "3.4.3", "after=start; turns=300", "accepted") == "1");
    CHECK(chance("pray", "3.4.3", "after=start; turns=99; trouble=major", "too-soon") == "1");
    CHECK(chance("pray", "3.4.3", "after=start; turns=100; trouble=major", "accepted") == "1");
    CHECK(chance("pray", "3.4.3", "after=start; turns=300; luck=-1", "accepted") == "0");
    CHECK(chance("pray", "3.4.3", "after=start; turns=300; god-angry=yes", "too-soon") == "0");
}

TEST_CASE("the timeout after a prayer") {
    // Every division, and the three smallest factors of 1.000 to 1.999 when they are not multiplied further.
    CHECK(chance("pray", "5.0.0", "turns=350", "accepted") == "4009/8000");
    CHECK(chance("pray", "5.0.0", "turns=250; trouble=minor", "accepted") == "4009/8000");
    CHECK(chance("pray", "5.0.0", "turns=0", "accepted") == "0");
    CHECK(chance("pray", "5.0.0", "turns=3497", "too-soon") == "1/512000");
    CHECK(chance("pray", "5.0.0", "turns=3498; xl=17", "too-soon") == "0");
    CHECK(chance("pray", "5.0.0", "turns=3498; xl=18", "too-soon") != "0");
}

TEST_CASE("sacrifice") {
    CHECK(chance("sacrifice", "3.6.7", "monster=jackal; xl=2", "gift") == "0");
    CHECK(chance("sacrifice", "3.6.7", "monster=jackal; xl=3", "gift") == "1/10");
    CHECK(chance("sacrifice", "3.6.7", "monster=jackal; xl=3; luck=-1", "gift") == "0");
    CHECK(chance("sacrifice", "5.0.0", "monster=jackal; xl=3; gifts=2; artifacts=3", "gift") == "1/18");
    CHECK(values("sacrifice", "3.6.7", "monster=jackal; luck=-5", "luck-gained") == "5: 1");
    CHECK(values("sacrifice", "3.6.7", "monster=red dragon; luck=8", "luck-gained") == "2: 1");
    CHECK(values("sacrifice", "3.6.7", "monster=hill orc; luck=5", "luck-gained") == "1: 1");
    CHECK(values("sacrifice", "5.0.0", "monster=hill orc; luck=5", "luck-gained") == "0: 1");
    CHECK(values("sacrifice", "5.0.0", "monster=hill orc; luck=4", "luck-gained") == "1: 1");
    CHECK_THROWS_WITH(answer("sacrifice", "3.6.7", "monster=jackal; gifts=1"), containing("at least 1"));
}

TEST_CASE("her troubles are worked out, and decide the wait and the help") {
    CHECK(chance("pray", "3.6.7", "after=start; turns=150; hp=10; max-hp=90; xl=6", "trouble-fixed") == "1");
    CHECK(chance("pray", "3.6.7", "after=start; turns=150; hp=16; max-hp=200; xl=6", "accepted") == "0");
    CHECK(chance("pray", "3.4.3", "after=start; turns=150; hp=16; max-hp=200; xl=6", "accepted") == "1");
    CHECK(chance("pray", "5.0.0", "after=start; turns=150; wearing=cursed leather gloves, ring of levitation",
                 "accepted") == "1");
    CHECK(chance("pray", "5.0.0", "after=start; turns=200; hunger=hungry", "trouble-fixed") == "0");
    CHECK(chance("pray", "5.0.0", "after=start; turns=200; hunger=hungry; luck=2", "trouble-fixed") == "1/2");
    CHECK(chance("pray", "5.0.0", "after=start; turns=200; hunger=hungry; altar=own; temple=yes", "trouble-fixed") ==
          "1/2");
    CHECK(chance("pray", "5.0.0", "after=start; turns=200; hunger=weak; alignment-record=0", "trouble-fixed") == "1/2");
    CHECK(verdict(answer("pray", "5.0.0", "after=start; turns=200; hunger=weak")).english() ==
          "For certain, your worst trouble, starvation, is fixed.");
}

TEST_CASE("no wait helps in Gehennom, in undead form or on another god's altar") {
    CHECK(chance("pray", "3.6.7", "depth=44", "accepted") == "0");
    CHECK(chance("pray", "3.6.7", "turns=9000; depth=35; place=elsewhere", "accepted") == "1");
    CHECK_THROWS_WITH(answer("pray", "3.6.7", "turns=9000; depth=27"), containing("place=gehennom"));
    CHECK(chance("pray", "3.6.7", "turns=9000; form=vampire", "accepted") == "9/10");
    CHECK(chance("pray", "3.6.7", "turns=9000; altar=lawful", "accepted") == "0");
    CHECK_THROWS_WITH(answer("pray", "3.6.7", "turn=900"), containing("when you last prayed"));
    CHECK(chance("pray", "3.6.7", "turn=60", "too-soon") == "1");
}

TEST_CASE("a god's wrath kills twice over") {
    // Anger 2 and Luck -10 with a record below 4 make the die as large as it gets: 6 of its 15 faces smite.
    const std::string doomed = "after=start; turns=1; god-angry=yes; luck=-7; alignment-record=0; ";
    CHECK(chance("pray", "3.6.7", doomed, "died") == "2/5");
    CHECK(chance("pray", "3.6.7", doomed + "wearing=amulet of life saving", "died") == "2/5");
    CHECK(chance("pray", "3.6.7", doomed + "wearing=amulet of life saving, shield of reflection", "life-saved") ==
          "2/5");
    CHECK(chance("pray", "3.6.7", doomed + "wearing=black dragon scale mail, shield of reflection", "died") == "0");
}

TEST_CASE("what is offered, and where") {
    CHECK(chance("sacrifice", "3.6.7", "monster=dwarf; race=dwarf; alignment=lawful; xl=9", "god-angered") == "1");
    CHECK(values("sacrifice", "3.6.7", "monster=hill orc; race=orc; alignment=chaotic", "luck-gained") == "2: 1");
    CHECK(chance("sacrifice", "3.6.7", "monster=gray unicorn", "god-angered") == "1");
    CHECK(values("sacrifice", "3.6.7", "monster=black unicorn", "luck-gained") == "2: 1");
    CHECK(chance("sacrifice", "3.6.7", "monster=gray unicorn; altar=lawful", "hero-converted") == "1");
    CHECK(chance("sacrifice", "3.6.7", "monster=troll; xl=5; age=51", "gift") == "0");
    CHECK(chance("sacrifice", "3.6.7", "monster=acid blob; xl=5; age=51", "gift") == "1/10");
    CHECK(chance("sacrifice", "3.6.7", "monster=troll; altar=chaotic; xl=4", "altar-converted") == "1/2");
    CHECK(chance("sacrifice", "3.6.7", "monster=cockatrice", "stoned") == "1");
    CHECK(chance("sacrifice", "3.6.7", "monster=troll; xl=5; turn=50", "hopeful") == "1");
    CHECK_THROWS_WITH(answer("sacrifice", "5.0.0", "monster=troll; confused=yes"), containing("impaired"));
}

TEST_CASE("a crown, the Wizard's death and a late turn lengthen the prayer timeout") {
    const auto accepted = [](const char* id, const std::string& given, const std::string& paste = {}) {
        return answer("pray", id, given, paste).chance("accepted");
    };
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        const Fraction crowned = accepted(id, "turns=1350; crowned=yes");
        CHECK(crowned > fraction(1, 4));
        CHECK(crowned < fraction(1, 2));
        CHECK(accepted(id, "turns=1350", "You are the Envoy of Balance.") == crowned);
        CHECK(accepted(id, "turns=1350", "a - the Amulet of Yendor") == crowned);
        CHECK(accepted(id, "turns=1350; wizard-killed=no", "a - the Amulet of Yendor") == accepted(id, "turns=1350"));
        CHECK(accepted(id, "turns=1350; crowned=yes; wizard-killed=yes") < crowned);
    }
    CHECK(accepted("5.0.0", "turns=450; turn=110450") == accepted("5.0.0", "turns=350"));
    CHECK(accepted("3.6.7", "turns=450; turn=110450") == accepted("3.6.7", "turns=450"));
}

TEST_CASE("what enlightenment and the attributes screen tell of her troubles counts") {
    const std::string status = "Ada the Warrior St:18/50 Dx:14 Co:18 In:9 Wi:11 Ch:12 Lawful\nDlvl:12 $:0 HP:88(104) "
                               "Pw:21(21) AC:3 Xp:13/41200 T:20311\n";
    const auto said = [](const std::string& paste) {
        return verdict(answer("pray", "3.6.7", "turns=9000", paste)).english();
    };
    CHECK_THAT(said("Current Attributes:\n You are a werewolf.\n\n" + status), containing("lycanthropy"));
    CHECK_THAT(said(status + "\nCurrent Status:\n You have a wounded leg.\n"), containing("wounded legs"));
    CHECK_THAT(said("Current Status:\n You are weak from severe hunger.\n"), containing("starvation"));
    CHECK(said("Current Status:\n You are weak from severe hunger.\n\n" + status) == said(status));
}

TEST_CASE("no gift comes while her prayer timeout runs") {
    const auto gift = [](const std::string& given, const std::string& told) {
        return answer("sacrifice", "3.6.7", "monster=troll; xl=9" + given,
                      "Current Attributes:\n You are piously aligned.\n" + told)
            .chance("gift");
    };
    CHECK(gift("", " You can safely pray.\n") == fraction(1, 10));
    CHECK(gift("", " You can not safely pray.\n") == 0);
    CHECK(gift("; turn=300", "") == 0);
    CHECK(gift("; turn=301", "") == fraction(1, 10));
}

TEST_CASE("her own race desecrates a high altar after 3.4.3") {
    const std::string astral = "Astral Plane $:0 HP:88(104) Pw:21(21) AC:3 Xp:13/41200 T:20311";
    CHECK_THROWS_WITH(answer("sacrifice", "3.6.7", "monster=human", astral), containing("disintegration"));
    CHECK(answer("sacrifice", "3.4.3", "monster=human", astral).chance("god-angered") == 1);
}

TEST_CASE("a convert's artifacts blast her") {
    const std::string hero = "alignment=lawful; alignment-record=-1; wielding=Excalibur; hp=40";
    const std::string rite = hero + "; monster=troll; altar=neutral";
    CHECK(chance("sacrifice", "5.0.0", rite, "died") == "1/10000");
    CHECK(chance("sacrifice", "3.6.7", rite, "died") == "1/10000");
    CHECK(chance("sacrifice", "3.4.3", rite, "died") == "0");
    CHECK_THROWS_WITH(answer("convert-altar", "3.6.7", hero), containing("blast you to death"));
    CHECK(chance("convert-altar", "3.6.7", hero + "; intrinsics=magic resistance", "hero-converted") == "1");
    // Her own role's artifact keeps the alignment that she began with.
    CHECK(chance("sacrifice", "5.0.0",
                 "role=valkyrie; alignment=lawful; alignment-record=-1; carrying=Orb of Fate; hp=40; monster=troll; "
                 "altar=neutral",
                 "died") == "1/10000");
}

TEST_CASE("no god takes her allegiance a second time") {
    const std::string rite = "alignment-record=-1; monster=troll; altar=chaotic";
    const std::string knight =
        "Ada the Gallant St:18 Dx:14 Co:18 In:9 Wi:11 Ch:17 Neutral\nDlvl:5 $:0 HP:20(20) Pw:4(4) AC:3 Xp:2\n";
    CHECK(chance("sacrifice", "3.4.3", rite, "hero-converted") == "1");
    CHECK(chance("sacrifice", "3.4.3", rite + "; converted=yes", "god-angered") == "1");
    CHECK(answer("sacrifice", "5.0.0", rite, knight).chance("god-angered") == 1);
    CHECK_THROWS_WITH(answer("convert-altar", "5.0.0", "alignment-record=-1", knight), containing("a second time"));
}

} // namespace farlook::test
