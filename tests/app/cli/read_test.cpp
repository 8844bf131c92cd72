#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>
#include <regex>
#include <sstream>

namespace farlook::test {

TEST_CASE("read tells what a paste is, and answers it") {
    struct Pasted {
        const char* text;
        const char* kind;
        const char* answer;
    };
    for (const auto& [text, kind, answer] : std::initializer_list<Pasted>{
             {"You see here a brown potion (for sale, 133 zorkmids).--More--", "price", "potion of confusion"},
             {"\"For you, esteemed sir; only 107 zorkmids for this scroll labeled\nKIRJE.\"--More--", "price",
              "remove curse"},
             {"\"For you, scum; 400 zorkmids per ruby potion.\"", "price", "potion of paralysis"},
             {"Upernavik offers 50 gold pieces for your dark green potion.  Sell it? [ynaq] (y)", "price",
              "extra healing"},
             {"m - a piece of cloth      60 zorkmids\nn - 2 ruby potions    600 zorkmids\n* - Total:  660 zorkmids",
              "price", "gain level"},
             {"a -  50 Zm, a lamp", "price", "magic lamp"},
             {"a lamp {buy 50-67}", "price", "magic lamp"},
             {"A ruby potion for 300 zorkmids.  Pay? [yn] (n)", "price", "gain level"},
             {"The jackal bites!  You see here a kobold corpse.", "corpse", "\"poisoned\":\"4/5\""},
             {"There is a floating eye corpse here; eat it? [ynq] (n)", "corpse", "telepathy"},
             {"You feel feverish.--More--", "message", "lycanthropy"},
             {"q - 2 blessed scrolls of identify", "item", "\"quantity\":2"},
             {"Discoveries\n\nPotions\n  potion of extra healing (dark green)\n(end)", "discoveries",
              "dark green potion"},
             {"Ada the Warrior St:18/50 Dx:14 Lawful\nDlvl:5 $:310 HP:30(40) T:20311", "hero", "valkyrie"},
             {"You see here a ruby potion (for sale, 150 zorkmids).\n |.@.|\nAda the Warrior St:18 Ch:16 "
              "Lawful\nDlvl:5 HP:30(40)",
              "price", "full healing"}}) {
        INFO(text);
        const TerminalRun run = terminal({"read", "-", "--game", "3.6.7", "--format", "json"}, text);
        REQUIRE(run.status == 0);
        CHECK(nlohmann::json::parse(run.output)["kind"] == kind);
        CHECK_THAT(run.output, containing(answer));
    }
    CHECK(terminal({"read", "The quarterly report is overdue."}).status == 1);
    CHECK_THAT(terminal({"read", "Ix offers only 9 gold pieces for your lamp."}).errors, containing("short of money"));
    CHECK_THAT(terminal({"read", "Ix offers 90 gold pieces for your ruby potions."}).errors, containing("how many"));
}

TEST_CASE("a screen of Sokoban is named and solved, and is still read for its hero") {
    std::ostringstream file;
    file << std::ifstream(source_path("tests/inputs/screens/sokoban.txt")).rdbuf();
    const std::string screen = file.str();
    const auto reply =
        nlohmann::json::parse(terminal({"read", "-", "--game", "3.6.7", "--format", "json"}, screen).output);
    CHECK(reply["kind"] == "hero");
    CHECK(reply["sokoban"]["outcome"] == "solved");
    const std::string text = terminal({"read", "-", "--game", "3.6.7"}, screen).output;
    CHECK_THAT(text, containing("Sokoban"));
    CHECK_THAT(text, containing("Hit points"));
}

TEST_CASE("outcomes are shown in words, and percentages with the language's decimal point") {
    const std::vector<std::string> question{"ask", "engrave-wand", "item=wand of sleep (0:3)"};
    CHECK_THAT(terminal(question).output, containing("what you notice: the bugs stop moving"));
    CHECK_THAT(terminal({"ask", "engrave-wand", "item=wand of sleep (0:3)", "--format", "json"}).output,
               containing("bugs-stop"));
    const std::string german = terminal({"threats", "--language", "de"}).output;
    CHECK(std::regex_search(german, std::regex("[0-9],[0-9]+%")));
    CHECK_FALSE(std::regex_search(german, std::regex("[0-9][.][0-9]+%")));
}

TEST_CASE("a price is read for the hero, whose discoveries rule kinds out") {
    const TerminalRun run = terminal({"read", "a murky potion (unpaid, 75 zorkmids)", "--hero",
                                      source_path("tests/inputs/recordings/3.6.6-dec.ttyrec")});
    CHECK_THAT(run.output, containing("Charisma 17"));
    CHECK_THAT(run.output, containing("potion of confusion"));
    CHECK_THAT(run.output, !containing("extra healing"));
}

TEST_CASE("follow keeps the hero in a file, and sets an earlier game's aside") {
    const std::string folder = build_path("tests/followed");
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
    for (const std::string name : {"tty", "dec"}) {
        CHECK(terminal({"follow", "--once", "--save", folder + "/hero.json", "--ttyrec",
                        source_path("tests/inputs/recordings/3.6.6-" + name + ".ttyrec")})
                  .status == 0);
    }
    CHECK_THAT(terminal({"hero", folder + "/hero.json"}).output, containing("Cleo"));
    CHECK_THAT(terminal({"hero", folder + "/hero.1.json"}).output, containing("Ada"));
    CHECK_THAT(terminal({"follow", "--ttyrec", folder + "/hero.json"}).errors, containing("not a ttyrec"));
    CHECK_THAT(terminal({"follow", "--tmux", "game", "--socket", folder + "/none"}).errors,
               containing("cannot follow"));
}

} // namespace farlook::test
