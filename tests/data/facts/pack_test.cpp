#include "data/facts/game_facts.h"
#include "model/text/errors.h"
#include "tests/data/facts/scratch_copy.h"

namespace farlook::test {

TEST_CASE("A spoiled pack is refused with its file and line") {
    struct Spoiling {
        std::string file, from, to, complaint;
    };
    const Spoiling spoiling = GENERATE(values<Spoiling>({
        {"game.toml", "format = 2", "format = 3", "game.toml:1: 'format' is 3, which needs a newer Farlook"},
        {"game.toml", "format = 2", "format = ", "game.toml:1: "},
        {"game.toml", "format = 2", "format = 1", "items.tsv:1: column 32 must be 'file'"},
        {"game.toml", "id = \"3.4.3\"", "id = \"all\"", "game.toml:2: 'id' must be a game id"},
        {"game.toml", "aliases", "aliasses", "game.toml:4: unknown key 'aliasses'; did you mean 'aliases'?"},
        {"game.toml", "official = true", "official = 1", "game.toml:5: 'official' must be true or false"},
        {"game.toml", "Vanilla-NetHack/", "../", "game.toml:7: 'repository' must be OWNER/NAME"},
        {"items.tsv", "\tprice\t", "\tcost\t", "items.tsv:1: column 12 must be 'price'"},
        {"items.tsv", "\t2\t1\tiron", "\ttwo\t1\tiron", "items.tsv:2: column 'price': 'two' is not a whole number"},
        {"items.tsv", "\t2\t1\tiron", "\t99999999999\t1\tiron", "items.tsv:2: column 'price'"},
        {"items.tsv", "\t2\t1\tiron", "\t2\tiron", "items.tsv:2: expected 35 fields, found 34"},
        {"items.tsv", "\tcyan\t", "\tcyna\t", "items.tsv:2: unknown color 'cyna'; did you mean 'cyan'?"},
        {"items.tsv", "\nelven arrow", "\nelven\x1b arrow", "items.tsv:3: field 1 must be"},
        {"items.tsv", "\nelven arrow", "\n", "items.tsv:3: the name is missing"},
        {"items.tsv", "elven arrow\t2\t", "elven arrow\t1\t", "items.tsv:3: indexes must"},
        {"monsters.tsv", "bite 1d4 physical", "bite", "monsters.tsv:2: column 'attacks': 'bite' is not an attack"},
        {"monsters.tsv", "\tno\tno\tno\tno\t", "\tyes\tno\tno\tno\t", "monsters.tsv:2: column 'flies': it disagrees"},
        {"items.tsv", "\t1d6\t", "\t1d0\t", "items.tsv:2: column 'small-dice': '1d0' is not damage"},
        {"roles.tsv", "1 stealth", "1", "roles.tsv:2: column 'intrinsics': '1' is not a level and a property"},
        {"roles.tsv", "basic dagger", "basic", "roles.tsv:2: column 'skill-limits': 'basic' is not a level and"},
        {"roles.tsv", "\t11;0;", "\t11;", "roles.tsv:2: column 'hit-points': '11;0;8;1;0' is not six numbers"},
        {"artifacts.tsv", "long sword", "lang sword", "artifacts.tsv:2: unknown item 'lang sword'"},
    }));
    const ScratchCopy pack("data/games/3.4.3", "spoiled-pack");
    pack.edit(spoiling.file, spoiling.from, spoiling.to);
    CHECK_THROWS_WITH(read_game_facts(pack.folder()), containing(spoiling.complaint));
}

TEST_CASE("A pack of format 1 loads whole, with the later columns unknown") {
    const ScratchCopy pack("tests/inputs/version-1/pack", "first-format-pack");
    GameFacts facts = read_game_facts(pack.folder());
    CHECK(facts.manifest.format == 1);
    REQUIRE(facts.items.size() == 9);
    CHECK(facts.items.at(1).small_damage == "d3");
    CHECK(facts.items.at(1).source.line == 24);
    CHECK_FALSE(facts.items.at(1).small_dice);
    CHECK_FALSE((facts.roles.at(0).intrinsics_known || facts.races.at(0).hit_points));

    write_game_facts(facts, pack.folder());
    facts.manifest.format = fact_format;
    CHECK((read_game_facts(pack.folder()) == facts));
}

TEST_CASE("A pack that lacks a table is refused") {
    const ScratchCopy pack("data/games/3.4.3", "short-pack");
    std::filesystem::remove(pack.path("monsters.tsv"));
    CHECK_THROWS_WITH(read_game_facts(pack.folder()), containing("monsters.tsv:1: cannot read"));
}

TEST_CASE("Windows line ends are accepted") {
    const ScratchCopy pack("data/games/3.4.3", "windows-pack");
    const GameFacts before = read_game_facts(pack.folder());
    pack.edit("items.tsv", "\narrow", "\r\narrow");
    pack.edit("items.tsv", "\nelven arrow", "\r\nelven arrow");
    CHECK((read_game_facts(pack.folder()) == before));
}

TEST_CASE("Writing a pack changes all of it or none") {
    const ScratchCopy pack("data/games/3.4.3", "written-pack");
    const GameFacts before = read_game_facts(pack.folder());
    GameFacts changed = before;
    changed.manifest.aliases = {R"(a "quoted" \ name)"};
    changed.items.front().material = Term<Material>::named("moon rock");

    SECTION("valid facts") {
        write_game_facts(changed, pack.folder());
        CHECK((read_game_facts(pack.folder()) == changed));
    }
    SECTION("a name that would break its table") {
        changed.monsters.back().name = "two\tfields";
        CHECK_THROWS_AS(write_game_facts(changed, pack.folder()), BadInput);
        CHECK((read_game_facts(pack.folder()) == before));
    }
    SECTION("a file that cannot be replaced") {
        std::filesystem::rename(pack.path("roles.tsv"), pack.path("kept"));
        std::filesystem::create_directory(pack.path("roles.tsv"));
        CHECK_THROWS_WITH(write_game_facts(changed, pack.folder()), containing("cannot write"));
        std::filesystem::remove(pack.path("roles.tsv"));
        std::filesystem::rename(pack.path("kept"), pack.path("roles.tsv"));
        CHECK((read_game_facts(pack.folder()) == before));
        CHECK_FALSE(std::filesystem::exists(pack.path("items.tsv.farlook-draft")));
    }
}

TEST_CASE("A variant's own words survive beside the known ones") {
    Terms<Trait> traits;
    for (const char* word : {"berserk", "flies", "berserk", ""}) {
        traits.add(Term<Trait>::named(word));
    }
    CHECK(traits.has(Trait::Flies));
    CHECK_FALSE(traits.has(Trait::Swims));
    CHECK_FALSE(traits.has_named(Term<Trait>::named("skittish")));
    CHECK(traits.texts() == std::vector<std::string>{"flies", "berserk"});
}

} // namespace farlook::test
