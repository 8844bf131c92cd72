#include "data/importer/import.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

namespace farlook::test {

namespace {

using Texts = std::vector<std::string>;

const GameFacts& invented_game() {
    static const GameFacts facts =
        import_game(source_path("tests/data/importer/tree"), {.id = "moth"},
                    [](const std::string& line) { CHECK_THAT(line, !containing("warning")); });
    return facts;
}

} // namespace

TEST_CASE("Items get the names that the game prints") {
    Texts names;
    Texts unidentified;
    for (const ItemKind& item : invented_game().items) {
        names.push_back(item.name);
        unidentified.push_back(item.unidentified_name);
    }
    CHECK(names == Texts{"moon boots", "hat pin", "quill", "scroll of gossip", "scroll of silence", "scroll of doodles",
                         "ring of boredom", "ring of fire resistance", "spellbook of hymns"});
    CHECK(unidentified == Texts{"bouncy boots", "", "", "scroll labeled BLAH", "scroll labeled SHH", "smudged scroll",
                                "dull ring", "warm ring", "dog-eared spellbook"});
}

TEST_CASE("An item's words come from the tree's own constants") {
    const ItemKind& boots = invented_game().items.at(0);
    CHECK(boots.slot == Slot::Boots);
    CHECK(boots.material.text() == "moon rock");
    CHECK(boots.color == "bright-blue");
    CHECK(boots.symbol == '[');
    CHECK(boots.confers(Property::Reflection));
    CHECK(boots.price == 50);
    CHECK(boots.base_ac == 2);
    CHECK(boots.magic_cancellation == 3);
    CHECK(boots.source == Source{.file = "src/objects.c", .line = 23});
    CHECK(invented_game().items.at(6).properties.texts() == Texts{"boredom resistance"});
}

TEST_CASE("Shared fields are read according to the item's class") {
    const ItemKind& pin = invented_game().items.at(1);
    CHECK(pin.flags.texts() == Texts{"name-known", "piercing", "slashing"});
    CHECK(pin.direction == Direction::None);
    CHECK(pin.small_damage == "d3");
    CHECK(pin.base_ac == 0);
    // The source says 255, which a signed byte holds as -1.
    CHECK(pin.to_hit == -1);

    const ItemKind& quill = invented_game().items.at(2);
    CHECK(quill.has(ItemFlag::Ammunition));
    CHECK(quill.skill == "bow");

    const ItemKind& book = invented_game().items.at(8);
    CHECK(book.direction == Direction::Ray);
    CHECK(book.spell_level == 3);
    CHECK(book.spell_school == "clerical");
}

TEST_CASE("An item made by a macro is cited where the macro is used") {
    CHECK(invented_game().items.at(4).source.line == 27);
}

TEST_CASE("A class without frequencies shares them out") {
    CHECK(invented_game().items.at(6).frequency == 500);
    CHECK(invented_game().items.at(4).frequency == 400);
}

TEST_CASE("The tree's own shuffling decides which appearances vary") {
    Texts groups;
    for (const ItemKind& item : invented_game().items) {
        groups.push_back(item.shuffle_group + (item.material_shuffled ? " with material" : ""));
    }
    CHECK(groups == Texts{"", "", "", "scroll", "scroll", "", "ring with material", "ring with material", ""});
    CHECK(invented_game().items.at(3).spare_appearances == Texts{"HUM"});
}

TEST_CASE("Monsters are read with their attacks and flags") {
    REQUIRE(invented_game().monsters.size() == 3);
    const Species& moth = invented_game().monsters[0];
    CHECK(moth.symbol == 'm');
    CHECK(moth.class_name == "moth");
    CHECK(moth.ac == -2);
    CHECK(moth.frequency == 2);
    CHECK(moth.resists(Resistance::Cold));
    REQUIRE(moth.attacks.size() == 2);
    CHECK(moth.attacks[0].text() == "bite 2d6 fire");
    CHECK(moth.attacks[1].text() == "yodel 1d4 physical");

    const Species& grub = invented_game().monsters[1];
    REQUIRE(grub.attacks.size() == 1);
    CHECK(grub.attacks[0].text() == "bite 3d8 physical");
    CHECK(grub.weight == 900);
    CHECK(grub.has(Generation::Unique));
    CHECK(grub.source == Source{.file = "src/monst.c", .line = 12});
}

TEST_CASE("A flag of two bits needs both") {
    CHECK(invented_game().monsters.at(0).traits.texts() == Texts{"flies", "no-hands", "glows-faintly"});
    CHECK(invented_game().monsters.at(1).traits.texts() == Texts{"no-hands", "limbless"});
}

TEST_CASE("Difficulty follows the tree's own formula") {
    CHECK(invented_game().monsters.at(0).difficulty == 3 + 3 + 1 + 1);
    CHECK(invented_game().monsters.at(1).difficulty == 9 + 6 - 2);
    CHECK(invented_game().monsters.at(2).difficulty == 10);
}

TEST_CASE("Artifacts, roles and races are read without the headers that a build generates") {
    REQUIRE(invented_game().artifacts.size() == 1);
    const Artifact& artifact = invented_game().artifacts[0];
    CHECK(artifact.base_item == "hat pin");
    CHECK(artifact.role == "Lamplighter");
    CHECK(artifact.quest);
    CHECK(artifact.flags.texts() == Texts{"intelligent"});
    CHECK(artifact.attack == DamageKind::Fire);
    CHECK(artifact.damage_die == 7);
    CHECK(artifact.targets == Texts{"moth"});
    CHECK(artifact.wielded.texts() == Texts{"fire resistance"});
    CHECK(artifact.carried.texts() == Texts{"reflection"});
    CHECK(artifact.invoke == "make tea");

    REQUIRE(invented_game().roles.size() == 1);
    const Role& role = invented_game().roles[0];
    CHECK(role.gods == Texts{"Dawn", "Noon", "Dusk"});
    CHECK(role.races == Texts{"human"});
    CHECK(role.genders.texts() == Texts{"female"});
    CHECK(role.quest_nemesis == "great grub");
    CHECK(role.spell_attribute == "wisdom");
    CHECK(role.special_spell == "hymns");
    CHECK(invented_game().races.at(0).peaceful_kinds.has(Trait::Human));
}

} // namespace farlook::test
