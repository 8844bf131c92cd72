#include "model/answers/verdict.h"
#include "model/character/character.h"
#include "model/character/conferred.h"
#include "model/reading/items/item_line.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

TEST_CASE("a form that water harms is not called safe and no more") {
    const auto said = [](const std::string& given) { return verdict(answer("enter-water", "3.6.7", given)).english(); };
    CHECK_THAT(said("form=iron golem; hp=120"), containing("rusts, and loses up to 12"));
    CHECK_THAT(said("form=gremlin; hp=20"), containing("you may split"));
    CHECK_THAT(said("form=iron golem; hp=120; intrinsics=levitation"), !containing("rusts"));
}

TEST_CASE("abilities come from items, forms and what the code adds") {
    const auto worn = [](const char* id, const char* items) {
        CharacterSheet sheet;
        for (const std::string& entry : split_item_list(items)) {
            const Item item = parse_item(game(id), entry);
            sheet.pack.push_back({item});
            sheet.pack.back().worn = item.kind->slot != Slot::None;
        }
        return Character(game(id), sheet);
    };
    CHECK(worn("3.4.3", "alchemy smock").has(Property::AcidResistance));
    CHECK(worn("5.0.0", "yellow dragon scales").has(Property::StoningResistance));
    CHECK_FALSE(worn("3.6.7", "yellow dragon scales").has(Property::StoningResistance));
    CHECK_FALSE(worn("3.6.7", "potion of levitation").has(Property::Levitation));
    CHECK_THROWS_WITH(worn("3.6.7", "low boots, speed boots"), containing("cannot be worn together with low boots"));
    for (const char* id : {"3.4.3", "3.6.7"}) {
        const bool floats = form_properties(game(id), game(id).monster("yellow light")).has(Property::Levitation);
        CHECK(floats == (id == std::string("3.6.7")));
    }
}

TEST_CASE("teleporting out of water needs Luck, power and Strength") {
    const auto escape = [](const std::string& id, const std::string& given) {
        return chance("enter-water", id, "intrinsics=teleportitis; xl=12; " + given, "teleported");
    };
    CHECK(escape("3.4.3", "energy=19") == "0");
    CHECK(escape("3.4.3", "energy=20") == "2/3");
    CHECK(escape("3.6.7", "energy=29") == "0");
    CHECK(escape("5.0.0", "energy=30; strength=4") == "2/3");
    CHECK(escape("5.0.0", "strength=3") == "0");
    CHECK(escape("3.4.3", "strength=5") == "0");
    CHECK(escape("3.4.3", "strength=6; luck=-1") == "1/3");
    CHECK(escape("3.6.7", "luck=-2") == "0");
    CHECK(escape("3.6.7", "carrying=Amulet of Yendor") == "4/9");
    // A capacity of 650 is overtaxed from 1625.
    CHECK(escape("3.6.7", "carrying=162 daggers, 4 darts") == "2/3");
    CHECK(escape("3.6.7", "carrying=162 daggers, 5 darts") == "0");
}

TEST_CASE("a stressed hero sheds gear, or drowns under what cannot be shed") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    // A capacity of 650 is stressed from 975.
    CHECK(chance("enter-water", id, "carrying=97 daggers, 4 darts", "dropped-gear") == "0");
    CHECK(values("enter-water", id, "carrying=97 daggers, 5 darts", "items-dropped") == "1: 1");
    CHECK(chance("enter-water", id, "punished=yes; carrying=65 daggers", "dropped-gear") == "0");
    CHECK(chance("enter-water", id, "punished=yes; carrying=65 daggers, dart", "dropped-gear") == "1");
    CHECK(values("enter-water", id, "wearing=plate mail; carrying=cursed loadstone, dagger, long sword, apple",
                 "items-dropped") == "1: 1/5, 2: 1/2, 3: 3/10");
    const std::string heavy = "wearing=plate mail; carrying=cursed loadstone, ";
    CHECK(chance("enter-water", id, heavy + "cursed long sword (wielded)", "drowned") == "1");
    CHECK(chance("enter-water", id, heavy + "cursed long sword", "drowned") == "0");
    CHECK(chance("enter-water", id, "wearing=gauntlets of power; carrying=2 cursed loadstones", "drowned") == "0");
    CHECK(chance("enter-water", id, "form=jackal; carrying=cursed loadstone", "drowned") == "1");
    // Three times in four the acid explodes, and the load is light enough.
    CHECK(chance("enter-water", id, "carrying=97 daggers, potion of acid", "dropped-gear") == "1/4");
}

TEST_CASE("gold goes last in 3.4.3 only") {
    const std::string given = "carrying=96 daggers, 2000 gold pieces, dart";
    CHECK(values("enter-water", "3.4.3", given, "items-dropped") == "1: 1/2, 2: 1/2");
    CHECK(values("enter-water", "3.6.7", given, "items-dropped") == "1: 2/3, 2: 1/3");
}

TEST_CASE("the chance of drowning is given even when the count of drops is not") {
    std::string carrying = "carrying=dagger";
    for (int slot = 0; slot < 70; ++slot) {
        carrying += ", long sword";
    }
    const Answer found = answer("enter-water", "5.0.0", carrying);
    CHECK(found.chance("crawled-out") == 1);
    CHECK(found.chance("dropped-gear") == 1);
    CHECK(found.value("items-dropped").empty());
}

TEST_CASE("terrain that a place cannot have is refused") {
    CHECK_THROWS_WITH(answer("enter-water", "3.6.7", "terrain=water"), containing("plane-of-water"));
    CHECK_THROWS_WITH(answer("enter-water", "5.0.0", "place=plane-of-water; terrain=pool"), containing("'water'"));
}

TEST_CASE("a wetting is stopped by Luck, blessing, grease and containers") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("wet-item", id, "item=scroll of light; luck=-4", "blanked") == "19/20");
    CHECK(chance("wet-item", id, "item=scroll of light; luck=13", "blanked") == "1/10");
    CHECK(chance("wet-item", id, "item=blessed long sword", "rusted") == "9/16");
    CHECK(chance("wet-item", id, "item=pick-axe", "rusted") == "3/4");
    CHECK(chance("wet-item", id, "item=potion of speed; container=cursed oilskin sack", "diluted") == "1/4");
    CHECK(chance("wet-item", id, "item=greased dagger; container=cursed oilskin sack", "grease-lost") == "1/6");
    CHECK(chance("wet-item", id, "item=greased potion of acid", "destroyed") == (id == "5.0.0" ? "1/2" : "0"));
    CHECK(chance("wet-item", id, "item=scroll of fire; container=chest", "blanked") == "0");
}

TEST_CASE("wet-item differs between releases") {
    const std::string suit = "item=chain mail; worn=yes; wearing=cursed oilskin cloak";
    CHECK(chance("wet-item", "3.4.3", suit, "rusted") == "1/4");
    CHECK(chance("wet-item", "3.6.7", suit, "rusted") == "3/4");
    CHECK(chance("wet-item", "3.4.3", "item=potion of oil (lit)", "diluted") == "3/4");
    CHECK(chance("wet-item", "3.6.7", "item=potion of oil (lit)", "diluted") == "0");
    CHECK(chance("wet-item", "5.0.0", "item=Sunsword (lit)", "rusted") == "3/4");
    // 13/20 that Luck fails, and (3 + 37 * 2) / (4 * 38) that the blessing does.
    CHECK(chance("wet-item", "3.6.7", "item=blessed long sword; luck=2", "rusted") == "1001/3040");
    CHECK_THROWS_WITH(answer("wet-item", "3.6.7", "item=dagger; container=bag of tricks"), containing("cannot hold"));
    CHECK_THROWS_WITH(answer("wet-item", "3.6.7", "item=dagger; worn=yes"), containing("not armor"));
}

TEST_CASE("a sea monster grabs one time in ten, and drowns what it holds") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("eel-attack", id, "", "grabbed") == "1/10");
    CHECK(chance("eel-attack", id, "wearing=cursed oilskin cloak", "grabbed") == "1/30");
    CHECK(chance("eel-attack", id, "wearing=cursed greased leather cloak", "grease-lost") == "1/30");
    CHECK(chance("eel-attack", id, "held=yes; form=owlbear", "drowned") == "0");
    CHECK(values("eel-attack", id, "held=yes; terrain=moat; monster=python", "killer") == "moat by a python: 1");
    CHECK_THROWS_WITH(answer("eel-attack", id, "monster=shark"), containing("does not apply"));
}

TEST_CASE("walking on lava costs 6d6") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string boots = "wearing=fireproof water walking boots; ";
    CHECK(chance("enter-lava", id, boots + "hp=6", "died") == "1");
    CHECK(chance("enter-lava", id, boots + "hp=7", "stayed-above") == "1/46656");
    CHECK(chance("enter-lava", id, boots + "hp=36", "died") == "1/46656");
    CHECK(chance("enter-lava", id, boots + "hp=37", "died") == "0");
    CHECK(chance("enter-lava", id, "wearing=water walking boots", "died") == (id == "3.4.3" ? "0" : "1"));
    CHECK(chance("enter-lava", id, "wearing=red dragon scales", "sinking") == "1");
}

TEST_CASE("a whip snares only for a proficient levitator") {
    const std::string whip = "method=bullwhip; wearing=ring of levitation";
    CHECK(chance("retrieve-item", "3.4.3", whip + "; dexterity=15", "retrieved") == "1/6");
    CHECK(chance("retrieve-item", "3.4.3", whip + "; dexterity=14", "retrieved") == "0");
    CHECK(chance("retrieve-item", "3.6.7", whip + "; dexterity=6; role=archeologist", "retrieved") == "1/6");
    CHECK(chance("retrieve-item", "3.6.7", whip + ", fumble boots; dexterity=15", "retrieved") == "0");
    // (1 + 37 * 2) / (6 * 38)
    CHECK(chance("retrieve-item", "3.6.7", whip + "; dexterity=15; luck=2", "retrieved") == "25/76");
    CHECK(chance("retrieve-item", "5.0.0", whip + "; dexterity=18", "retrieved") == "0");
    CHECK(chance("retrieve-item", "5.0.0", "form=large mimic", "retrieved") == "0");
    CHECK_THROWS_WITH(answer("retrieve-item", "3.6.7", "method=bullwhip; form=jackal"), containing("cannot wield"));
}

TEST_CASE("a small form lifts nothing that brings it to three times its capacity") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string amulet = "; wearing=amulet of magical breathing";
    // The amulet and the gem weigh 21. Capacities: 650 * 10 / 1450 = 4, and 650 * 20 / 1450 = 8.
    CHECK(chance("retrieve-item", id, "form=giant ant" + amulet, "retrieved") == "0");
    CHECK(chance("retrieve-item", id, "form=soldier ant" + amulet, "retrieved") == "1");
    CHECK(chance("retrieve-item", id, "form=soldier ant" + amulet + ", ring of hunger", "retrieved") == "0");
}

TEST_CASE("a form that no ordinary polymorph gives is answered from its facts") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("enter-water", id, "form=kraken; shores=0", "underwater-safe") == "1");
    CHECK(chance("eel-attack", id, "form=kraken", "grabbed") == "0");
    CHECK(chance("enter-lava", id, "form=ghost", "stayed-above") == "1");
    CHECK_THROWS_WITH(answer("zap-terrain", id, "source=breath; form=Chromatic Dragon"), containing("no one kind"));
}

} // namespace
} // namespace farlook::test
