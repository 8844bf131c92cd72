#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

constexpr const char* releases[] = {"3.4.3", "3.6.7", "5.0.0"};

std::string screen_saying(const std::string& lines) {
    return "Ada the Valkyrie's attributes:\n\nBackground:\n You are in Gehennom, on level 35.\n"
           " You entered the dungeon 30000 turns ago.\n" +
           lines;
}

TEST_CASE("the moon and the hour are those of her attributes screen") {
    const std::string screen = screen_saying(" It is the midnight hour.\n There is a new moon in effect.\n");
    for (const char* version : {"3.6.7", "5.0.0"}) {
        CHECK(answer("cockatrice-hiss", version, "", screen).chance("stoning") == fraction(1, 3));
        CHECK(answer("cockatrice-hiss", version, "when=2024-06-13", screen).chance("stoning") == fraction(1, 30));
        CHECK(answer("cockatrice-hiss", version, "", screen + screen_saying("")).chance("stoning") == fraction(1, 30));
        CHECK(answer("monster-attack", version, "monster=cockatrice; monster-level=20", screen).chance("stoning") ==
              fraction(1, 3));
        CHECK(answer("gremlin-theft", version, "", screen).chance("chuckled") == fraction(1, 10));
        CHECK(std::get<long>(answer("undead-damage", version, "", screen).value("damage").rbegin()->first) == 16);
    }
}

TEST_CASE("a round goes on after her life is saved") {
    const std::string saved = "wearing=amulet of life saving; monster-level=20; hp=1; ";
    const auto again = [&](const char* version, const std::string& rest) {
        return chance("monster-attack", version, saved + rest, "died-after-saving");
    };
    for (const char* version : releases) {
        // A minotaur's last two blows do at most 46.
        CHECK(again(version, "monster=minotaur; max-hp=47") == "0");
        CHECK(again(version, "monster=minotaur; max-hp=46") != "0");
        CHECK(again(version, "monster=jackal") == "0");
        CHECK(chance("monster-attack", version, saved + "monster=minotaur; max-hp=20", "life-saved") == "1");
    }
    // The later releases raise a low maximum.
    CHECK(again("3.4.3", "monster=rothe; max-hp=1") == "1");
    CHECK(again("3.6.7", "monster=rothe; max-hp=1; xl=6") == "0");
    CHECK(again("3.6.7", "monster=Death; max-hp=200; intrinsics=magic resistance") == "0");
    CHECK(again("5.0.0", "monster=Death; max-hp=200; intrinsics=magic resistance; constitution=3") != "0");
}

TEST_CASE("only in 5.0.0 does sleep keep a gaze off") {
    const std::string asleep = "monster=Medusa; conditions=asleep; intrinsics=poison resistance";
    CHECK(chance("monster-attack", "3.4.3", asleep, "died") == "1");
    CHECK(chance("monster-attack", "3.6.7", asleep, "died") == "1");
    CHECK(chance("monster-attack", "5.0.0", asleep, "died") == "0");
    CHECK(chance("monster-attack", "5.0.0", "monster=umber hulk; conditions=unconscious", "confused") == "0");
}

TEST_CASE("a form that ends") {
    for (const char* version : releases) {
        const std::string golem = "monster=rust monster; form=iron golem; wearing=amulet of unchanging";
        CHECK(chance("monster-attack", version, golem, "died") == "0");
        CHECK(chance("monster-attack", version, golem, "reverted") != "0");
        const std::string xorn = "monster=minotaur; monster-level=20; form=xorn; hp=1";
        CHECK(chance("monster-attack", version, xorn + "; weapon=cockatrice corpse", "died") == "1");
        CHECK(chance("monster-attack", version, xorn, "own-body-at-risk") == "1");
    }
    CHECK(chance("monster-attack", "5.0.0", "monster=genetic engineer; xl=1", "died-polymorphing") != "0");
}

TEST_CASE("a spell that destroys the gloves around a cockatrice's corpse kills") {
    const std::string gloved = "monster=lich; hp=999; wearing=very burnt leather gloves";
    for (const char* version : releases) {
        const Answer spell = answer("monster-spell", version, gloved + "; weapon=cockatrice corpse");
        CHECK(spell.chance("armor-destroyed") > 0);
        CHECK(spell.chance("died") == spell.chance("armor-destroyed"));
        CHECK(chance("monster-spell", version, gloved, "died") == "0");
    }
}

TEST_CASE("silver sears a new lycanthrope") {
    const auto most = [](const char* version, const std::string& gear) {
        const Answer round = answer("monster-attack", version, "monster=werewolf; shape=animal; " + gear);
        return std::get<long>(round.value("damage").rbegin()->first);
    };
    const std::string silver = "weapon=silver saber; wearing=shield of reflection";
    CHECK(most("3.4.3", silver) == 12);
    CHECK(most("3.6.7", silver) == 32);
    CHECK(most("5.0.0", silver) == 32);
    CHECK(most("5.0.0", "carrying=silver saber") == 12);
    CHECK(most("5.0.0", "weapon=Grayswandir; alignment=chaotic") == 12 + 10 + 16);
}

TEST_CASE("a round inside a monster, or beside Famine") {
    for (const char* version : releases) {
        CHECK(chance("monster-attack", version, "monster=dust vortex; held=yes; armor-class=-40", "hit") == "1");
        CHECK_THROWS_AS(answer("monster-attack", version, "monster=purple worm; held=yes"), Unsupported);
        CHECK_THROWS_AS(answer("monster-attack", version, "monster=Famine; hunger=weak"), Unsupported);
    }
    CHECK_THROWS_AS(
        answer("monster-attack", "3.6.7", "monster=purple worm", screen_saying(" You are swallowed by a purple worm.")),
        Unsupported);
}

TEST_CASE("no whole fight is given when something else may decide it") {
    for (const char* trouble :
         {"conditions=slippery fingers", "conditions=in lava", "conditions=nauseated", "conditions=submerged",
          "hunger=weak", "wearing=amulet of restful sleep", "wearing=ring of polymorph"}) {
        INFO(trouble);
        CHECK_THROWS_AS(answer("fight", "3.6.7", std::string("monster=newt; hp=5; ") + trouble), Unsupported);
    }
    const std::string lycanthrope = "monster=newt; hp=5; turns=2; conditions=lycanthropy";
    CHECK_THROWS_AS(answer("fight", "3.6.7", lycanthrope), Unsupported);
    CHECK(chance("fight", "5.0.0", lycanthrope, "won") != "0");
}

TEST_CASE("a zap that does not do what it seems to") {
    for (const char* version : releases) {
        CHECK(chance("zap-monster", version, "monster=Death; item=wand of teleportation", "came-close") == "12/13");
        CHECK(!answer("zap-monster", version, "monster=lich; item=wand of death").headline.empty());
        CHECK(answer("zap-monster", version, "monster=troll; item=wand of death").headline.empty());
    }
    CHECK(chance("zap-monster", "3.6.7", "monster=tengu; item=wand of teleportation", "came-close") == "0");
    CHECK(chance("zap-monster", "5.0.0", "monster=tengu; item=wand of teleportation", "came-close") == "12/13");
}

TEST_CASE("with the Amulet, monsters are as strong as at the bottom of Gehennom") {
    const std::string status = "Dlvl:4 $:0 HP:200(200) Pw:21(21) AC:-20 Xp:14\n";
    const std::string amulet = "a - the Amulet of Yendor\n" + status;
    for (const char* version : releases) {
        const auto hit = [&](const std::string& given, const std::string& paste) {
            return answer("monster-attack", version, "monster=jabberwock" + given, paste).chance("hit");
        };
        CHECK(hit("", status) == hit("; monster-level=14", status));
        CHECK(hit("", amulet) == hit("; monster-level=22", status));
        CHECK(answer("new-monster", version, "monster=troll", amulet).value("level").contains(10L));
        CHECK_THROWS_AS(answer("new-monster", version, "monster=jabberwock", amulet), BadInput);
        const auto wish = [&](const std::string& given, const std::string& paste) {
            return answer("quaff-fountain", version, given, paste).chance("wish");
        };
        CHECK(wish("", status) > 0);
        CHECK(wish("", amulet) == 0);
        CHECK(answer("new-monster", version, "monster=jabberwock; depth=47", amulet).value("level").contains(21L));
    }
}

TEST_CASE("the Planes of Air and Water give no footing") {
    const auto on = [](const std::string& plane) { return plane + " $:0 HP:200(200) Pw:21(21) AC:10 Xp:14"; };
    for (const char* version : releases) {
        const std::string volley = "monster=troll; item=5 daggers; skill=expert; distance=1";
        CHECK(answer("throw-missile", version, volley, on("Air")).value("shots").size() == 1);
        CHECK(answer("throw-missile", version, volley, on("Earth")).value("shots").size() > 1);
        CHECK(answer("monster-attack", version, "monster=python; held=yes", on("Water")).chance("died") > 0);
        CHECK(answer("monster-attack", version, "monster=python; held=yes", on("Earth")).chance("died") == 0);
    }
    const std::string anchored = "monster=stone giant; carrying=loadstone";
    CHECK(answer("monster-attack", "5.0.0", anchored, on("Earth")).chance("knocked-back") == 0);
    CHECK(answer("monster-attack", "5.0.0", anchored, on("Air")).chance("knocked-back") > 0);
}

TEST_CASE("a levitating thrower may crash") {
    const std::string afloat = "monster=troll; item=dagger; wearing=ring of levitation; ";
    for (const char* version : releases) {
        CHECK_THROWS_AS(answer("throw-missile", version, afloat + "hp=3"), Unsupported);
        CHECK(chance("throw-missile", version, afloat + "hp=4; distance=1", "hit") != "0");
        CHECK(values("throw-missile", version,
                     "monster=troll; item=5 daggers; skill=expert; hp=3; wearing=ring of levitation; conditions=held",
                     "shots") != "1: 1");
    }
}

TEST_CASE("what keeps her from her steed, her blow or her Elbereth") {
    // Reaching the wrong way costs nothing, so she tries again.
    CHECK(chance("mount-steed", "3.6.7", "stunned=yes", "mounted") == chance("mount-steed", "3.6.7", "", "mounted"));
    CHECK(answer("mount-steed", "3.6.7", "confused=yes").assumptions.size() ==
          answer("mount-steed", "3.6.7", "").assumptions.size() + 1);
    CHECK_THROWS_AS(answer("melee-attack", "3.6.7", "monster=newt; hp=1; encumbrance=strained"), BadInput);
    CHECK_THROWS_AS(answer("engrave", "5.0.0", "conditions=held"), BadInput);
    CHECK(chance("engrave", "3.6.7", "conditions=held", "intact") != "0");
    CHECK(!answer("engrave", "3.6.7", "", screen_saying("")).headline.empty());
    CHECK(answer("engrave", "3.4.3", "", screen_saying("")).headline.empty());
}

} // namespace
} // namespace farlook::test
