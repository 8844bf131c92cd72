#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace farlook::test {
namespace {

/// The row of that monster, with its place in the list.
nlohmann::json threat_row(const std::string& name, const std::string& intrinsics) {
    const TerminalRun run = terminal({"threats", "depth=8", "xl=8", "hp=60", "armor-class=3",
                                      "intrinsics=" + intrinsics, "--game", "3.6.7", "--format", "json"});
    REQUIRE(run.status == 0);
    nlohmann::json rows = nlohmann::json::parse(run.output)["rows"];
    for (std::size_t place = 0; place < rows.size(); ++place) {
        if (rows[place]["name"] == name) {
            rows[place]["place"] = place;
            return rows[place];
        }
    }
    return {};
}

} // namespace

TEST_CASE("threats follow what protects her") {
    const nlohmann::json exposed = threat_row("floating eye", "none");
    const nlohmann::json guarded = threat_row("floating eye", "free action");
    CHECK(exposed.at("protection").get<std::string>().starts_with("free action"));
    CHECK(guarded.at("reason") == "it cannot hurt you");
    CHECK(exposed.at("place").get<int>() < guarded.at("place").get<int>());
    CHECK(threat_row("soldier ant", "none").at("place").get<int>() < 10);
}

TEST_CASE("threats on a Plane count that its elementals are at home") {
    const TerminalRun run = terminal({"threats", "place=earth", "hp=200", "--all", "--format", "json"});
    const nlohmann::json rows = nlohmann::json::parse(run.output)["rows"];
    const auto elemental = std::find_if(rows.begin(), rows.end(),
                                        [](const nlohmann::json& row) { return row["name"] == "earth elemental"; });
    REQUIRE(elemental != rows.end());
    // 8d6 at half her speed; elsewhere it is 4d6.
    CHECK(elemental->at("damage-a-turn").get<double>() == 14);
}

TEST_CASE("threats exits 2 for what it cannot rank") {
    CHECK(terminal({"threats", "depth=0"}).status == 2);
    CHECK(terminal({"threats", "--game", "slashem"}).status == 2);
}

} // namespace farlook::test
