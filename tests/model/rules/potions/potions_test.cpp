#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("healing gives 6 to 24 hit points, and from 5.0.0 at least 12") {
    const std::string given = "item=potion of healing; hp=1; max-hp=50";
    const Distribution<Amount> before = answer("quaff-potion", "3.6.7", given).value("hp-change");
    const Distribution<Amount> after = answer("quaff-potion", "5.0.0", given).value("hp-change");
    CHECK(before.at(6L) == fraction(1, 4096));
    CHECK(after.begin()->first == Amount(12L));
    CHECK(after.at(24L) == fraction(1, 256));
}

TEST_CASE("being remade kills at the first two levels, and an amulet undoes it") {
    const std::string given = "item=potion of polymorph; constitution=19; ";
    for (const auto& [level, share] : {std::pair{"xl=1", 2}, {"xl=2", 1}, {"xl=3", 0}}) {
        const Answer found = answer("quaff-potion", "3.6.7", given + level);
        CHECK(found.chance("remade") > fraction(1, 5));
        CHECK(found.chance("died") == found.chance("remade") * fraction(share, 5));
    }
    CHECK(chance("quaff-potion", "3.6.7", given + "wearing=amulet of life saving", "life-saved") ==
          chance("quaff-potion", "3.6.7", given + "xl=1", "died"));
    CHECK(chance("quaff-potion", "3.6.7", given + "intrinsics=polymorph control", "died-after-choosing") == "2/25");
    CHECK_THROWS_AS(answer("quaff-potion", "5.0.0", given + "hp=2"), BadInput);
}

TEST_CASE("a polymorph is as deadly whatever starts it") {
    for (const char* game : {"3.4.3", "3.6.7", "5.0.0"}) {
        const std::string her = "; xl=2; hp=12; max-hp=20; constitution=11";
        const Fraction deadly = answer("quaff-potion", game, "item=potion of polymorph" + her).chance("died");
        REQUIRE(deadly > 0);
        CHECK(answer("polymorph-in-armor", game, "item=plate mail" + her).chance("died") == deadly);
        for (const auto& [scenario, given, event] : {std::tuple{"step-on-trap", "trap=polymorph trap", "polymorphed"},
                                                     {"eat-corpse", "monster=chameleon", "polymorphed"}}) {
            const Answer found = answer(scenario, game, given + her);
            CHECK(found.chance("died-polymorphing") == found.chance(event) * deadly);
        }
        // Toxic waste, or a potion of polymorph among all that are not water.
        const Fraction by_potion = fraction(10, std::string(game) == "5.0.0" ? 920 : 908);
        CHECK(answer("quaff-sink", game, "times=1" + her).chance("died-polymorphing") == (1 + by_potion) / 20 * deadly);
    }
    CHECK(chance("polymorph-in-armor", "3.6.7", "item=red dragon scales; xl=1; then=troll", "died") == "2/25");
}

TEST_CASE("questions about the same act agree") {
    CHECK(chance("quaff-potion", "5.0.0", "item=potion of polymorph; constitution=9", "system-shock") ==
          chance("polymorph-in-armor", "5.0.0", "item=plate mail; constitution=9", "system-shock"));
    const Answer lamp = answer("rub-lamp", "3.6.7", "item=blessed magic lamp; times=until");
    const Answer bottle = answer("quaff-potion", "3.6.7", "item=blessed potion of oil; appearance=smoky; released=1");
    CHECK(bottle.chance("wish") == lamp.chance("wish") / 15);
}

TEST_CASE("a potion is milky if her discoveries say so") {
    const std::string paste = "Discoveries\n\nPotions\n  potion of healing (milky)\n";
    CHECK(answer("quaff-potion", "3.6.7", "item=potion of healing", paste).chance("ghost") == fraction(1, 13));
    CHECK(answer("quaff-potion", "3.6.7", "item=potion of speed", paste).chance("ghost") == 0);
}

TEST_CASE("what a potion does depends on her form and her state") {
    const std::string holy = "item=blessed potion of water; hp=12; ";
    CHECK(chance("quaff-potion", "3.6.7", holy + "form=vampire", "reverted") == "1/36");
    CHECK(chance("quaff-potion", "3.6.7", holy + "conditions=food poisoned", "cured-sickness") == "1");
    CHECK(chance("quaff-potion", "5.0.0", "item=lit potion of oil; form=salamander", "hurt") == "0");
    CHECK(chance("quaff-potion", "5.0.0", "item=cursed potion of gain level; carrying=Amulet of Yendor", "rose") ==
          "1");
    CHECK_THROWS_AS(answer("quaff-potion", "5.0.0", holy + "conditions=strangled"), BadInput);
    CHECK_THROWS_AS(answer("quaff-potion", "5.0.0", "item=apple"), BadInput);
}

TEST_CASE("an alchemy smock makes a blast rarer only in 5.0.0") {
    const std::string given = "item=potion of healing; potion=potion of speed; wearing=alchemy smock";
    CHECK(chance("mix-potions", "3.6.7", given, "exploded") == "1/10");
    CHECK(chance("mix-potions", "5.0.0", given, "exploded") == "1/30");
}

TEST_CASE("in 3.4.3 it matters which of enlightenment and fruit juice is dipped") {
    const std::string juice = "item=potion of fruit juice; potion=potion of enlightenment";
    const std::string enlightenment = "item=potion of enlightenment; potion=potion of fruit juice";
    CHECK(chance("mix-potions", "3.4.3", juice, "evaporated") == "0");
    CHECK(chance("mix-potions", "3.4.3", enlightenment, "evaporated") == "9/20");
    CHECK(chance("mix-potions", "3.6.7", enlightenment, "evaporated") == "0");
}

TEST_CASE("an uncursed horn fails a lone trouble 17 times in 48") {
    CHECK(chance("apply-unicorn-horn", "5.0.0", "item=unicorn horn; troubles=stun", "cured-stun") == "31/48");
    CHECK(chance("apply-unicorn-horn", "5.0.0", "item=unicorn horn; lost-attributes=wisdom", "all-cured") == "0");
    CHECK_THROWS_AS(answer("apply-unicorn-horn", "5.0.0", "item=unicorn horn; form=jackal"), BadInput);
}

TEST_CASE("eaten rings add less to a high bonus after 3.4.3") {
    const std::string given = "item=+3 ring of increase damage; bonus=8";
    CHECK(values("eat-jewelry", "3.4.3", given, "bonus-gained") == "0: 2/3, 3: 1/3");
    CHECK(values("eat-jewelry", "3.6.7", given, "bonus-gained") == "0: 2/3, 2: 2/9, 3: 1/9");
    CHECK(values("eat-jewelry", "3.6.7", "item=+2 ring of gain strength; form=xorn", "bonus-gained") == "0: 1");
    CHECK(chance("eat-jewelry", "3.6.7", "item=amulet of strangulation; form=rock mole", "died") == "19/100");
}

TEST_CASE("a polymorph is refused where an artifact's blast may kill the changed body") {
    const std::string drink = "item=potion of polymorph; role=valkyrie; alignment=neutral; constitution=18; xl=14; "
                              "wearing=Eye of the Aethiopica; max-hp=120; hp=";
    // Remade at level 12 she has 51 hit points or more, of which she keeps her share. The Eye does up to 20.
    CHECK(chance("quaff-potion", "5.0.0", drink + "50", "died") == "0");
    CHECK_THROWS_WITH(answer("quaff-potion", "5.0.0", drink + "49"), containing("up to 20 hit points"));
    CHECK_THROWS_WITH(answer("quaff-potion", "3.6.7", drink + "49"), containing("up to 20 hit points"));
    CHECK(chance("quaff-potion", "3.4.3", drink + "49", "died") == "0");
    CHECK_THROWS_WITH(answer("quaff-potion", "5.0.0", drink + "100; form=troll"), containing("own-hp"));
    const std::string merging = "item=red dragon scales; alignment=neutral; carrying=Eye of the Aethiopica; hp=20";
    CHECK(chance("polymorph-in-armor", "5.0.0", merging, "became-dragon") == "1");
    CHECK_THROWS_WITH(answer("polymorph-in-armor", "5.0.0", merging + "; then=expires"), containing("blasts you anew"));
}

TEST_CASE("silver and Werebane hurt one who catches lycanthropy from a corpse") {
    const auto deaths = [](const std::string& id, const std::string& given) {
        const Answer found = answer("eat-corpse", id, "monster=werewolf; intrinsics=poison resistance; " + given);
        return Fraction(found.chance("died") / found.chance("lycanthropy"));
    };
    CHECK(deaths("3.6.7", "wielding=silver saber; hp=10") == fraction(1, 10));
    CHECK(deaths("3.4.3", "wielding=silver saber; hp=10") == 0);
    CHECK(deaths("5.0.0", "wielding=Werebane; hp=26") == fraction(1, 4L * 256 * 10));
}

TEST_CASE("a polymorph under water is refused, unless any body can breathe there") {
    const std::string drink = "item=potion of polymorph; conditions=submerged; ";
    CHECK_THROWS_WITH(answer("quaff-potion", "5.0.0", drink + "form=ogre"), containing("may drown"));
    CHECK(answer("quaff-potion", "5.0.0", drink + "wearing=amulet of magical breathing").chance("polymorphed") > 0);
}

} // namespace farlook::test
