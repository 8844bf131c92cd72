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

TEST_CASE("a tin cures stoning only if it opens in time, and a glob as a corpse does") {
    const std::string status = "HP:80(80) Pw:9(9) AC:6 Xp:7/702 T:40 Stone";
    const std::string tins = "a - a blessed tin of lizard meat\nb - an uncursed tin of acid blob meat";
    CHECK(remedies(tins, status) == Rows{"a 1/2 1", "b 0 0", "- 0 0"});
    CHECK(remedies(tins, status, "3.4.3").front() == "a 0 1");
    CHECK(remedies(tins + "\nc - a blessed tin opener (wielded)", status) == Rows{"a 1 1", "b 1 1", "- 0 0"});
    CHECK(remedies("a - an uncursed glob of gray ooze", status).front() == "a 0 1");
    CHECK(remedies("a - an uncursed glob of gray ooze", status, "5.0.0").front() == "a 1 1");
    CHECK(remedies("a - a blessed tin of green slime meat", status).front() == "a 0 0");
}

TEST_CASE("polymorph cures as often as the new body does") {
    const std::string wand = "w - a wand of polymorph (0:3)\n";
    const std::string status = "HP:80(80) Pw:9(9) AC:6 Xp:7/702 T:40 ";
    const std::string control = "r - a ring of polymorph control (on left hand)";
    CHECK(remedies(wand + control, status + "Stone").front() == "w 1 1");
    CHECK(remedies(wand + control, status + "Slime").front() == "w 4/5 4/5");
    CHECK(remedies(wand + "s - yellow dragon scales (being worn)", status + "Stone").front() == "w 1 1");
    CHECK(remedies(wand + "s - red dragon scales (being worn)", status + "Stone").front() == "w 0 0");
    CHECK(remedies("p - a blessed potion of polymorph", status + "Slime", "5.0.0").front() == "p 1 1");
}

TEST_CASE("a potion that may cure in two ways is one remedy") {
    CHECK(remedies("q - a ruby potion", "HP:80(80) Pw:9(9) AC:6 Xp:7/702 T:40 Stone") == Rows{"q 0 1", "- 0 0"});
}

TEST_CASE("what an item may be is weighed by how often the game makes it") {
    const std::string status = "HP:80(80) Pw:9(9) AC:6 Xp:7/702 T:40 ";
    // Of the 972 scrolls in 1000 that have a label, 30 are of fire.
    const TerminalRun run = terminal({"trouble", "--hero", "-", "--game", "3.4.3"},
                                     "s - a scroll labeled KIRJE\n\nDlvl:9 $:0 " + status + "Slime");
    CHECK_THAT(run.output, containing(" 3% in all"));
    // Counted alike, a horn would be cursed a third of the time, and come after the leaf.
    CHECK(remedies("a - an uncursed eucalyptus leaf\nh - a unicorn horn", status + "FoodPois").front().front() == 'h');
}

TEST_CASE("an item without odds is ranked by its worst case, and is still offered") {
    const TerminalRun run =
        terminal({"trouble", "--hero", "-", "--game", "3.6.7"},
                 "q - a ruby potion (unpaid, 7777 zorkmids)\n\nDlvl:9 $:0 HP:80(80) AC:6 Xp:7/702 T:40 Stone");
    CHECK_THAT(run.output, containing("by the worst case"));
    CHECK_THAT(run.output, containing("Your best chance is a gamble"));
}

TEST_CASE("a fireball burns slime off those whom it leaves alive") {
    const auto fireball = [](const char* game, const std::string& skill, const std::string& state) {
        const TerminalRun run = terminal(
            {"trouble", "--hero", "-", "--game", game, "--format", "json"},
            "Choose which spell to cast\n\n    Name       Level Category     Fail Retention\n"
            "a - fireball     4   attack         0%      100%\n(end)\n"
            "Current skills:\n\nSpellcasting Skills\n  attack spells [" +
                skill +
                "]\n(end)\n"
                "Ada the Mage St:17 Dx:12 Co:18 In:18 Wi:9 Ch:7 Neutral\nDlvl:9 $:0 Pw:90(90) AC:6 Xp:30/1 T:40 " +
                state);
        const auto reply = nlohmann::json::parse(run.output);
        for (const auto& row : reply["rows"]) {
            if (row["remedy"] == "cast fireball at yourself") {
                return row["chance"].get<std::string>();
            }
        }
        return std::string("not offered");
    };
    // 2 to 9 bursts of 17 points: she lives through 4 at most.
    CHECK(fireball("3.4.3", "Skilled", "HP:80(80) Slime") == "3/8");
    CHECK(fireball("3.6.7", "Skilled", "HP:200(200) Slime") == "1");
    CHECK(fireball("3.6.7", "Skilled", "HP:200(200) Slime Blind") == "0");
    CHECK(fireball("5.0.0", "Skilled", "HP:200(200) Slime Blind") == "1");
    // One burst, of which a Wizard takes a fifth.
    CHECK(fireball("3.6.7", "Basic", "HP:8(8) Slime") == "1");
}

TEST_CASE("with only a minor trouble, she is still told when prayer would fix a major one") {
    const TerminalRun run = terminal({"trouble", "--hero", "-"}, "Dlvl:1 $:0 HP:80(80) AC:6 Xp:7/702 T:40 Hungry");
    CHECK(run.output.find("95% from turn 101") != std::string::npos);
}

TEST_CASE("a fire horn burns slime off while it has charges") {
    const std::string status = "HP:80(80) Pw:9(9) AC:6 Xp:7/702 T:40 Slime";
    CHECK(remedies("a - a fire horn (0:0)\nb - a fire horn (0:2)", status) == Rows{"b 1 1", "a 0 0", "- 0 0"});
    CHECK(remedies("b - a fire horn (0:2)", status + " Conf").front() == "b 0 0");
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

TEST_CASE("Elbereth is doubtful in a grip where a kraken's hug keeps her from the floor") {
    const std::string status = "HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120";
    CHECK(remedies("a - an apple", status, "5.0.0", "grip").front().starts_with("- 0 "));
    CHECK_FALSE(remedies("a - an apple", status, "3.6.7", "grip").front().starts_with("- 0 "));
}

TEST_CASE("a wand of teleportation is no escape in a branch that forbids teleporting") {
    const TerminalRun run = terminal({"trouble", "--hero", "-", "--game", "3.6.7"},
                                     "w - a wand of teleportation (0:3)\n\nAda the Fighter St:17 Dx:12 Co:18 In:8 Wi:9 "
                                     "Ch:7 Lawful\nFort Ludios $:0 HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120 Grab");
    CHECK(run.output.find("Nobody can teleport here") != std::string::npos);
}

TEST_CASE("lembas keeps only in later releases") {
    const std::string status = "HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120 Weak";
    CHECK(remedies("e - an uncursed lembas wafer", status).front() == "e 1 1");
    CHECK(remedies("e - an uncursed lembas wafer", status, "3.4.3").front() == "e 109/112 109/112");
}

} // namespace farlook::test
