#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {

TEST_CASE("price lists candidates, likeliest first") {
    const TerminalRun run = terminal({"price", "80", "--item", "scroll labeled KIRJE", "--known", "remove curse",
                                      "--game", "3.6", "--format", "json"});
    REQUIRE(run.status == 0);
    const auto first = nlohmann::json::parse(run.output)["candidates"].at(0);
    CHECK(first["name"] == "scroll of enchant armor");
    CHECK(first["base-price"] == 80);
    CHECK(first["chance"] == "189/269");
}

TEST_CASE("price reads the amount from an inventory line") {
    const TerminalRun run = terminal({"price", "--item", "f - 2 scrolls labeled KIRJE (unpaid, 40 zorkmids)"});
    CHECK(run.status == 0);
    CHECK_THAT(run.output, containing("scroll of identify"));
}

TEST_CASE("price exits 1 when nothing fits, and 2 for bad input") {
    const TerminalRun run = terminal({"price", "81", "--class", "scroll"});
    CHECK(run.status == 1);
    CHECK_THAT(run.output, containing("stack"));
    CHECK(terminal({"price", "eighty"}).status == 2);
    CHECK(terminal({"price", "80", "--class", "ring", "--item", "ruby potion"}).status == 2);
}

TEST_CASE("a misspelt known kind is matched within its class") {
    CHECK_THAT(terminal({"price", "20", "--class", "scroll", "--known", "idnetify"}).errors, containing("'identify'"));
}

TEST_CASE("price answers for each of several games") {
    const TerminalRun run =
        terminal({"price", "20", "--class", "scroll", "--game", "slashem,3.6.7", "--format", "json"});
    REQUIRE(run.status == 0);
    const auto answers = nlohmann::json::parse(run.output)["answers"];
    CHECK_THAT(answers.at(0).at("error").get<std::string>(), containing("unsupported"));
    CHECK(answers.at(1).at("candidates").at(0).at("name") == "scroll of identify");
    CHECK(terminal({"price", "20", "--game", "slashem,fourk"}).status == 2);
    CHECK(terminal({"price", "7777", "--class", "ring", "--game", "all"}).status == 1);
}

TEST_CASE("price without an amount gives a table") {
    const TerminalRun run = terminal({"price", "--class", "scroll", "--charisma", "10", "--format", "csv"});
    CHECK_THAT(run.output, containing("20,27,36,10,8,identify"));
}

} // namespace farlook::test
