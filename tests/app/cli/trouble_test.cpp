#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {
namespace {

/// Each remedy as "letter least greatest", the best first.
std::vector<std::string> remedies(const std::string& pack, const std::string& status, const char* game = "3.6.7",
                                  const char* also = nullptr) {
    std::vector<std::string> words{"trouble", "--hero", "-", "--game", game, "--format", "json"};
    if (also != nullptr) {
        words.emplace_back(also);
    }
    const TerminalRun run =
        terminal(words, pack + "\n\nAda the Fighter St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\nDlvl:9 $:0 " + status);
    REQUIRE(run.errors.empty());
    const auto reply = nlohmann::json::parse(run.output);
    std::vector<std::string> rows;
    for (const auto& row : reply["rows"]) {
        const auto text = [&](const char* key) { return row[key].is_null() ? "-" : row[key].get<std::string>(); };
        rows.push_back(text("letter") + ' ' + text("chance") + ' ' + text("best-chance"));
    }
    return rows;
}

using Rows = std::vector<std::string>;

} // namespace

TEST_CASE("stoning is cured by a lizard, by acid if she lives through it, and by prayer if its time has come") {
    const std::string pack = "b - an uncursed potion of acid\nk - a lizard corpse\nm - an uncursed unicorn horn";
    CHECK(remedies(pack, "HP:8(20) Pw:9(9) AC:6 Xp:7/702 T:4120 Stone") == Rows{"k 1 1", "b 7/8 7/8", "- 0 1"});
    CHECK(remedies(pack, "HP:8(20) Pw:9(9) AC:6 Xp:7/702 T:40 Stone").back() == "- 0 0");
}

TEST_CASE("a cursed horn cures no illness, and a leaf may be rotten") {
    CHECK(remedies("a - a cursed unicorn horn\nb - an uncursed eucalyptus leaf\nc - a blessed potion of extra healing",
                   "HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120 FoodPois") ==
          Rows{"c 1 1", "b 109/112 109/112", "- 0 1", "a 0 0"});
}

TEST_CASE("a strangled hero is offered no drink") {
    const Rows rows = remedies("a - a cursed amulet of strangulation (being worn)\nb - a potion of holy water\n"
                               "c - an uncursed potion of full healing",
                               "HP:4(70) Pw:9(9) AC:6 Xp:7/702 T:4120 Strngl");
    CHECK(rows == Rows{"b 1 1", "- 0 1", "- 0 1", "c 0 0"});
}

TEST_CASE("a wand of fire burns slime off only those whom it leaves alive") {
    const std::string wand = "w - a wand of fire (0:3)";
    CHECK(remedies(wand, "HP:80(80) Pw:9(9) AC:6 Xp:7/702 T:4120 Slime").front() == "w 1 1");
    CHECK(remedies(wand, "HP:12(20) Pw:9(9) AC:6 Xp:7/702 T:4120 Slime").back() == "w 0 0");
}

TEST_CASE("a grip can be named where the status line lacks it, and prayer is no cure for it") {
    const Rows rows =
        remedies("w - a wand of teleportation (0:3)", "HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120", "3.4.3", "grip");
    REQUIRE(rows.size() == 4);
    CHECK(rows[0] == "w 1 1");
    CHECK(rows[2] == "w 0 1");
    CHECK(rows[3] == "- 3/40 3/40");
    CHECK(terminal({"trouble", "gout"}).status == 2);
}

TEST_CASE("lembas keeps only in later releases") {
    const std::string status = "HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120 Weak";
    CHECK(remedies("e - an uncursed lembas wafer", status).front() == "e 1 1");
    CHECK(remedies("e - an uncursed lembas wafer", status, "3.4.3").front() == "e 109/112 109/112");
}

} // namespace farlook::test
