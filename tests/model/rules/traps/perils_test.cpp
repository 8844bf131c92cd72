#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("losing her form with a cockatrice's corpse in a bare hand turns her to stone") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string given = "trap=pit; form=stone golem; hp=1; wielding=cockatrice corpse";
    CHECK(chance("step-on-trap", id, given, "died") == "1");
    CHECK(chance("step-on-trap", id, given + "; wearing=amulet of life saving", "life-saved") == "1");
    CHECK(chance("step-on-trap", id, given + "; wearing=leather gloves", "died-after-reverting") == "1");
    const std::string ray = "item=wand of magic missile; form=stone golem; hp=1; wielding=cockatrice corpse";
    CHECK(chance("hit-by-ray", id, ray, "died") == chance("hit-by-ray", id, ray, "hit"));
    CHECK(chance("hit-by-ray", id, ray + "; wearing=leather gloves", "died") == "0");
}

TEST_CASE("what ends her form goes on to her own body") {
    for (const char* id : {"3.4.3", "3.6.7"}) {
        CHECK(chance("step-on-trap", id, "trap=spiked pit; form=jackal; hp=1", "died-after-reverting") == "1/48");
        CHECK(chance("step-on-trap", id, "trap=spiked pit; form=soldier ant; hp=1", "died-after-reverting") == "1/48");
    }
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("enter-lava", id, "form=red naga; hp=1", "died") == "1");
    CHECK(chance("enter-lava", id, "form=red naga; hp=1; intrinsics=fire resistance", "reverted") == "1");
}

TEST_CASE("the vapor of a boiling potion of sickness adds to its harm") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string given = "trap=fire trap; intrinsics=fire resistance; hp=10; carrying=potion of ";
    CHECK(chance("step-on-trap", id, given + "sickness", "died") != "0");
    CHECK(chance("step-on-trap", id, given + "sickness; role=healer", "died") == "0");
    CHECK(chance("step-on-trap", id, given + "water", "died") == "0");
}

TEST_CASE("the vapor of a boiling potion of healing comes before its harm, and heals only what is lost") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::pair<const char*, std::string> fires[] = {{"step-on-trap", "trap=fire trap"},
                                                         {"hit-by-ray", "item=wand of fire"},
                                                         {"enter-lava", "wearing=fireproof water walking boots"}};
    for (const auto& [scenario, fire] : fires) {
        CAPTURE(scenario);
        const std::string given = fire + "; intrinsics=fire resistance; carrying=potion of ";
        CHECK(chance(scenario, id, given + "water; hp=5; max-hp=50", "died") != "0");
        CHECK(chance(scenario, id, given + "full healing; hp=5; max-hp=50", "died") == "0");
        CHECK(chance(scenario, id, given + "full healing; hp=5; max-hp=5", "died") != "0");
    }
}

TEST_CASE("fire burns slime away") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("step-on-trap", id, "trap=fire trap; seen=yes; conditions=sliming", "cured-sliming") == "4/5");
    CHECK(chance("enter-lava", id, "intrinsics=fire resistance; conditions=sliming", "cured-sliming") == "1");
    CHECK(chance("enter-lava", id, "intrinsics=levitation; conditions=sliming", "cured-sliming") == "0");
    const std::string ray = "item=wand of fire; conditions=sliming";
    CHECK(chance("hit-by-ray", id, ray, "cured-sliming") == chance("hit-by-ray", id, ray, "hit"));
    CHECK(chance("hit-by-ray", id, ray + "; intrinsics=reflection", "cured-sliming") == "0");
}

TEST_CASE("a flooded pit and a fall from a drawbridge are followed to her death") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("dig-pit", id, "lavas=3", "died") == "3/4");
    CHECK(chance("dig-pit", id, "lavas=3; intrinsics=flying", "died") == "0");
    CHECK(chance("dig-pit", id, "moats=7", "died") == "0");
    CHECK(chance("dig-pit", id, "moats=8", "died") == "8/9");
    CHECK(chance("drawbridge", id, "action=close; terrain=lava", "died-below") == "2/5");
    CHECK(chance("drawbridge", id, "action=close; terrain=moat", "died-below") == "0");
}

TEST_CASE("stashing a cockatrice's corpse takes gloves") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("bag-of-holding", id, "item=cockatrice corpse", "died") == "1");
    CHECK(chance("bag-of-holding", id, "item=cockatrice corpse; wearing=leather gloves", "died") == "0");
    CHECK(chance("bag-of-holding", id, "item=cockatrice corpse; layers=1", "died") == "0");
}

TEST_CASE("ice under fire and a pit under a boulder are refused") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string fire = "item=uncursed scroll of fire; conditions=on ice";
    CHECK_THROWS_AS(answer("read-scroll", id, fire), BadInput);
    CHECK(chance("read-scroll", id, fire + "; intrinsics=levitation", "hurt") == "1");
    CHECK_THROWS_AS(answer("hit-by-ray", id, "monster=red dragon; conditions=on ice"), BadInput);
    CHECK_THROWS_AS(answer("read-scroll", id, "item=uncursed scroll of earth; conditions=trapped"), BadInput);
    CHECK(chance("read-scroll", id, "item=blessed scroll of earth; conditions=trapped", "hurt") == "0");
}

TEST_CASE("a dying hero is not told merely that she sleeps") {
    CHECK_THROWS_AS(answer("step-on-trap", "3.6.7", "trap=sleeping gas trap; conditions=sliming"), BadInput);
}

TEST_CASE("sinking into lava never takes her last hit point") {
    CHECK(answer("enter-lava", "3.6.7", "intrinsics=fire resistance").deadly_hit_points == 0);
    CHECK(chance("enter-lava", "3.6.7", "intrinsics=fire resistance; hp=1", "sinking") == "1");
}

TEST_CASE("containers and tools need hands that can hold them") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK_THROWS_AS(answer("open-box", id, "wielding=cursed two-handed sword"), BadInput);
    CHECK_THROWS_AS(answer("bag-of-holding", id, "item=bag of tricks; form=jackal"), BadInput);
    CHECK_THROWS_AS(answer("rub-lamp", id, "item=blessed magic lamp; form=imp"), BadInput);
    CHECK_THROWS_AS(answer("enchant-weapon", id, "item=+0 battle-axe; wearing=cursed small shield"), BadInput);
}

TEST_CASE("a bat is always stunned, and so cannot steer a teleport") {
    const std::string given = "item=uncursed scroll of teleportation; intrinsics=teleport control; form=";
    CHECK(chance("read-scroll", "5.0.0", given + "bat", "teleported") == "1");
    CHECK(chance("read-scroll", "3.4.3", given + "raven", "teleported") == "1");
    CHECK(chance("read-scroll", "3.6.7", given + "raven", "teleported") == "0");
}

TEST_CASE("the Eyes of the Overworld see through a potion of blindness") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("quaff-potion", id, "item=potion of blindness; wearing=the Eyes of the Overworld", "blinded") == "0");
}

TEST_CASE("the Eyes of the Overworld see through every other blindness") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::pair<const char*, std::string> acts[] = {
        {"apply-unicorn-horn", "item=cursed unicorn horn"},
        {"read-spellbook", "item=cursed spellbook of identify"},
        {"sit-throne", "luck=3"},
        {"eat-corpse", "monster=jackal"},
        {"mix-potions", "item=cursed potion of blindness; potion=potion of speed"},
        {"read-scroll", "item=scroll of fire; carrying=potion of blindness"}};
    for (const auto& [scenario, given] : acts) {
        CAPTURE(scenario);
        CHECK(chance(scenario, id, given, "blinded") != "0");
        CHECK(chance(scenario, id, given + "; wearing=the Eyes of the Overworld", "blinded") == "0");
    }
    CHECK(chance("apply-unicorn-horn", id, "item=cursed unicorn horn; wielding=Grayswandir", "hallucinating") == "0");
}

TEST_CASE("the terrain on the status line tells of ice and of water") {
    const std::string status = "Ada the Fighter St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\n"
                               "Dlvl:9 $:0 HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120 ";
    CHECK(character("5.0.0", "", status + "Ice").is(Condition::OnIce));
    CHECK(character("5.0.0", "", status + "Icy Sword Ice").is(Condition::OnIce));
    CHECK(character("5.0.0", "", status + "Submerged").is(Condition::Submerged));
    CHECK_FALSE(character("5.0.0", "", status + "Floor").is(Condition::OnIce));
    CHECK_THROWS_WITH(answer("untrap", "5.0.0", "target=box", status + "Ice"), containing("melts the ice"));
}

TEST_CASE("an old wand's blast is not guessed from a form's hit points") {
    const std::string given = "form=troll; hp=5; item=wand of fire ";
    CHECK_THROWS_WITH(answer("charge-wand", "3.4.3", given + "(1:2)"), containing("own-max-hp"));
    // The blast is a d6, and ends the form on a 5 or a 6.
    CHECK(chance("charge-wand", "3.4.3", given + "(1:2); own-max-hp=8", "reverted") == "1/1029");
    CHECK(chance("charge-wand", "3.4.3", given + "(0:2)", "exploded") == "0");
    CHECK(chance("charge-wand", "3.6.7", given + "(1:2)", "exploded") == "1/343");
}

TEST_CASE("confusion may keep her from opening a box") {
    const std::string given = "trapped=yes; conditions=confused";
    CHECK(chance("open-box", "3.4.3", given, "set-off") == "1");
    const std::string id = GENERATE("3.6.7", "5.0.0");
    CHECK(chance("open-box", id, given, "set-off") == "1/2");
    CHECK(chance("open-box", id, given + "; carrying=dagger", "set-off") == "31/72");
    CHECK(chance("open-box", id, given + "; gold=50", "set-off") == "11/72");
}

TEST_CASE("a trouble is not said to kill her after a certain death") {
    const std::string status = "Ada the Fighter St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\n"
                               "Dlvl:9 $:0 HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120 FoodPois";
    CHECK_THAT(verdict(answer("enter-lava", "3.6.7", "", status)).english(), !containing("cured soon"));
    CHECK_THAT(verdict(answer("open-box", "3.6.7", "", status)).english(), containing("cured soon"));
}

TEST_CASE("a trap's verdict opens with a certain death, and tells of a fall beside its damage") {
    CHECK(verdict(answer("step-on-trap", "3.6.7", "trap=pit; hp=1")).english() == "For certain, you die.");
    CHECK_THAT(verdict(answer("step-on-trap", "5.0.0", "trap=trap door; hp=3")).english(), containing("you fall"));
}

TEST_CASE("an offer beyond her purse is said to be cut short") {
    CHECK_THAT(verdict(answer("donate", "5.0.0", "offer=5200; gold=3100")).english(), containing("only 3100"));
    CHECK_THAT(verdict(answer("donate", "5.0.0", "offer=3100; gold=3100")).english(), !containing("only 3100"));
}

TEST_CASE("where a wound may end her form, the verdict says that more may kill her") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string given = "trap=land mine; form=troll; hp=";
    CHECK_THAT(verdict(answer("step-on-trap", id, given + "3")).english(), containing("may kill you"));
    CHECK_THAT(verdict(answer("step-on-trap", id, given + "50")).english(), !containing("may kill you"));
    CHECK(chance("step-on-trap", id, given + "1; wearing=leather gloves; wielding=cockatrice corpse",
                 "died-after-reverting") == "4/5");
}

TEST_CASE("a hero who cannot take a step does not walk on ice") {
    const std::string status = "Ada the Fighter St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\nDlvl:9 $:0 Pw:9(9) AC:6 Xp:7 ";
    CHECK_THROWS_WITH(answer("walk-on-ice", "3.6.7", "", status + "HP:9(70) Stressed"), containing("too much"));
    CHECK_NOTHROW(answer("walk-on-ice", "3.6.7", "", status + "HP:10(70) Stressed"));
}

TEST_CASE("a unicorn horn does not cure the stun that comes of her form") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const Answer cure = answer("apply-unicorn-horn", id, "item=blessed unicorn horn",
                               "Ada the Stalker St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\n"
                               "Dlvl:9 $:0 HP:5(7) Pw:9(9) AC:6 HD:8 T:4120 Stun");
    CHECK(cure.chance("all-cured") == 0);
    CHECK(cure.given->her().is_stunned());
    CHECK_FALSE(cure.given->her().is(Condition::Stunned));
}

TEST_CASE("an unskilled rider cannot reach a box to untrap it") {
    CHECK_THROWS_WITH(answer("untrap", "3.4.3", "target=box; conditions=riding"), containing("ride too poorly"));
}

} // namespace farlook::test
