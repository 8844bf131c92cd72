#include "data/importer/import_command.h"
#include "model/text/errors.h"
#include "tests/data/facts/scratch_copy.h"

namespace farlook::test {

namespace {

struct ImportTrial {
    ScratchCopy tree{"tests/data/importer/tree", "tree"};
    ImportRequest request{.source_tree = tree.folder(), .id = "moth", .output = tree.path("packs/moth")};
    std::string log;

    GameFacts run() {
        run_import(request, [this](const std::string& line) { log += line + '\n'; });
        return read_game_facts(request.output);
    }
};

} // namespace

TEST_CASE_METHOD(ImportTrial, "Importing again keeps what game.toml says") {
    request.name = "MothHack";
    CHECK(run().items.size() == 9);
    CHECK_THAT(log, containing("9 items\n3 monsters\n"));

    request.name.clear();
    request.commit = "abc123";
    const GameManifest manifest = run().manifest;
    CHECK(manifest.name == "MothHack");
    CHECK(manifest.commit == "abc123");
}

TEST_CASE_METHOD(ImportTrial, "A failed import leaves the earlier pack as it was") {
    const GameFacts before = run();
    SECTION("an error in a table") {
        tree.edit("src/monst.c", "M1_NOLIMBS", "M1_NOLIMB");
        CHECK_THROWS_WITH(run(), containing("src/monst.c:13: use of undeclared identifier 'M1_NOLIMB'"));
    }
    SECTION("a field of unknown type") {
        tree.edit("include/config.h", "short oc_prob,", "mystery oc_prob,");
        CHECK_THROWS_WITH(run(), containing("unknown type name 'mystery'"));
    }
    SECTION("a field whose type is made of an unknown one") {
        tree.edit("include/config.h", "struct objdescr {", "typedef mystery tiny;\nstruct objdescr {");
        tree.edit("include/config.h", "signed char oc_wsdam,", "tiny oc_wsdam,");
        CHECK_THROWS_WITH(run(), containing("unknown type name 'mystery'"));
    }
    SECTION("a type from a missing header") {
        tree.edit("include/config.h", "#pragma once", "#pragma once\n#include \"tre.h\"\nstruct menu { regex_t r; };");
        CHECK_THROWS_WITH(run(),
                          containing("unknown type name 'regex_t', perhaps because of") && containing("'tre.h'"));
    }
    SECTION("a missing part of a table") {
        tree.edit("src/objects.c", "    RING(FIRE_RES),", "#include \"rings.h\"");
        CHECK_THROWS_WITH(run(), containing("'rings.h' file not found"));
    }
    SECTION("another game's id") {
        request.id = "grub";
        CHECK_THROWS_WITH(run(), containing("the folder holds the game 'moth'"));
    }
    CHECK((read_game_facts(request.output) == before));
}

TEST_CASE_METHOD(ImportTrial, "Bad arguments are refused before anything is written") {
    SECTION("no such folder") {
        request.source_tree = tree.path("missing");
        CHECK_THROWS_WITH(run(), containing("is not a folder"));
    }
    SECTION("not a game") {
        request.source_tree = tree.path("util");
        CHECK_THROWS_WITH(run(), containing("has no src/objects.c"));
    }
    SECTION("a bad id") {
        request.id = "../moth";
        CHECK_THROWS_WITH(run(), containing("cannot be a game's id"));
    }
    SECTION("a bad commit") {
        request.commit = "main";
        CHECK_THROWS_WITH(run(), containing("'commit' must be a hexadecimal hash"));
    }
    SECTION("a file for a folder") {
        request.output = tree.path("src/monst.c");
        CHECK_THROWS_WITH(run(), containing("is not a folder"));
    }
    SECTION("someone else's table") {
        std::ofstream(tree.path("items.tsv")) << "shopping list\n";
        request.output = tree.folder();
        CHECK_THROWS_WITH(run(), containing("is not a pack"));
    }
    CHECK(log.empty());
    CHECK_FALSE(std::filesystem::exists(tree.path("packs")));
}

TEST_CASE_METHOD(ImportTrial, "A formula that cannot be followed leaves difficulty unknown") {
    const std::string code = GENERATE("points = rand();", "points = mstrength(monster);", "points /= points - points;",
                                      "points = monster->mattk[2].damn;", "goto end; end:;", "points = no_such_name;");
    INFO(code);
    tree.edit("util/makedefs.c", "points -= 1 << 1;", code);
    const GameFacts facts = run();
    CHECK_THAT(log, containing("warning: difficulties left unknown"));
    CHECK_FALSE(facts.monsters.at(0).difficulty.has_value());
    CHECK(facts.artifacts.size() == 1);
}

TEST_CASE_METHOD(ImportTrial, "Endless shuffling is stopped, and leaves appearances unknown") {
    tree.edit("src/o_init.c", "continue;", "while (1) {}");
    CHECK(run().items.at(3).appearance.empty());
    CHECK_THAT(log, containing("warning: appearances left unknown: the code runs for too long"));
}

TEST_CASE_METHOD(ImportTrial, "Faults in headers that no table depends on change nothing") {
    const GameFacts before = run();
    SECTION("a header that the builder supplies") {
        tree.edit("include/config.h", "#pragma once", "#pragma once\n#include \"local.h\"");
        CHECK((run() == before));
        CHECK_THAT(log, containing("warning: any options in a missing header are left out"));
    }
    SECTION("a macro that upsets the C library's headers") {
        tree.edit("include/config.h", "#pragma once",
                  "#pragma once\n#define __warn_unused_result__\n#include <stdio.h>");
        CHECK((run() == before));
    }
}

TEST_CASE_METHOD(ImportTrial, "Figures that a game keeps in fields of its own are left unknown") {
    tree.edit("include/config.h", "oc_wsdam, oc_wldam", "oc_dice, oc_sides");
    tree.edit("include/hack.h", "attrmax", "attrbonus");
    tree.edit("include/hack.h", "questarti", "prize");
    const GameFacts facts = run();
    CHECK_THAT(log, containing("warning: weapons' damage and bonus to hit left unknown"));
    CHECK(facts.items.at(1).small_damage.empty());
    CHECK(facts.items.at(1).price == 2);
    CHECK(facts.races.at(0).maximum_attributes.empty());
    CHECK(facts.roles.at(0).quest_artifact.empty());
}

TEST_CASE_METHOD(ImportTrial, "Artifacts that do not parse are left out") {
    tree.edit("include/artilist.h", "HAT_PIN", "HAT_PINS");
    const GameFacts facts = run();
    CHECK(facts.artifacts.empty());
    CHECK(facts.items.size() == 9);
    CHECK_THAT(log, containing("include/artilist.h:3: use of undeclared identifier 'HAT_PINS'"));
}

} // namespace farlook::test
