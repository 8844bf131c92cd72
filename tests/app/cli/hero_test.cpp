#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <cstdio>
#include <fstream>
#include <nlohmann/json.hpp>

namespace farlook::test {

TEST_CASE("item gives its fixed keys, with null for what the line does not say") {
    const auto json =
        nlohmann::json::parse(terminal({"item", "2 ruby potions (for sale, 200 zorkmids)", "--format", "json"}).output);
    for (const char* key : {"name", "curse-status", "enchantment", "charges", "worn"}) {
        CHECK(json.at(key).is_null());
    }
    CHECK(json["appearance"] == "ruby potion");
    CHECK(json["price"] == 100);
    CHECK(json["candidates"].size() == 25);
    CHECK(terminal({"item", "long swrod"}).status == 2);
}

TEST_CASE("a saved hero answers in its own game, and no other file is saved over") {
    const std::string dumplog = source_path("tests/inputs/heroes/valkyrie-dumplog.txt");
    const std::string path = build_path("tests/saved-hero.json");
    std::ofstream(path) << "notes";
    CHECK_THAT(terminal({"hero", dumplog, "--save", path}).errors, containing("kept"));
    std::remove(path.c_str());
    REQUIRE(terminal({"hero", dumplog, "--save", path}).status == 0);
    REQUIRE(terminal({"hero", path, "--set", "luck=7", "--save", path}).status == 0);
    const auto json =
        nlohmann::json::parse(terminal({"ask", "wet-item", "item=g", "--hero", path, "--format", "json"}).output);
    CHECK(json["game"] == "3.6.7");
    CHECK(json["given"]["luck"] == "7");
    CHECK(json["given"]["item"] == "g");
    CHECK(terminal({"hero", "-"}, "Dear diary.").status == 2);
}

TEST_CASE("hero reports a fall and the ways across the chosen terrain") {
    const auto report = [](const char* flag, const char* value) {
        return terminal({"hero", "-", "--game", "3.6.7", "--set", "luck=0", flag, value},
                        "a - an uncursed scroll of earth\nb - an uncursed ring of levitation\n");
    };
    const std::string medusa = report("--place", "medusa").output;
    CHECK_THAT(medusa, containing("something is harmed is 3/4"));
    CHECK_THAT(medusa, containing("Terrain: moat. Place: medusa."));
    CHECK_THAT(medusa, containing("9/10"));
    const std::string lava = report("--terrain", "lava").output;
    CHECK_THAT(lava, containing("1/10"));
    CHECK_THAT(lava, !containing("If I fall in"));
    CHECK(report("--terrain", "mote").status == 2);
    CHECK_THAT(report("--place", "meduza").errors, containing("did you mean 'medusa'"));
}

TEST_CASE("ask shows each case of a pasted line") {
    const auto json =
        nlohmann::json::parse(terminal({"ask", "rub-lamp", "item=a - a magic lamp", "--format", "json"}).output);
    CHECK(json["cases"].size() == 3);
    CHECK(json["cases"][1]["supposes"][0] == "magic lamp: blessed");
    CHECK_THAT(terminal({"ask", "rub-lamp", "item=a - a magic lamp", "--game", "3.4.3,5.0.0"}).output,
               containing("magic lamp: cursed"));
    CHECK(terminal({"ask", "rub-lamp", "item=a - a magic lamp", "--vary", "times=1..3"}).status == 2);
}

} // namespace farlook::test
