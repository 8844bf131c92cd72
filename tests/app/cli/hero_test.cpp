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
    CHECK(json["given"]["item"] == "3 uncursed scroll of identify");
    CHECK(terminal({"hero", "-"}, "Dear diary.").status == 2);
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
