#include "app/commands/running/command.h"
#include "app/commands/source_tree/function_lines.h"
#include "model/text/errors.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace farlook::test {
namespace {

TEST_CASE("bad input exits 2 with one line that names the nearest choice") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"serach", "moat"}, "'search'"},
        {{"show", "moat", "--gmae", "3.6"}, "'--game'"},
        {{"show", "moat", "--game", "3.6.8"}, "'3.6.7'"},
        {{"show", "moat", "--game"}, "needs a value"},
        {{"show", "moat", "--format", "wiki"}, "mediawiki"},
        {{"show"}, "farlook show moat"},
        {{"ask", "enchant-armour"}, "'enchant-armor'"},
        {{"ask", "enchant-armor"}, "required"},
        {{"ask", "enchant-armor", "itme=robe"}, "'item'"},
        {{"ask", "enchant-armor", "item=gold dragon scales", "--game", "3.4.3"}, "dragon scales'"},
        {{"ask", "push-boulder", "luck=14"}, "nearest is 13"},
        {{"ask", "push-boulder", "luck=1", "luck=2"}, "twice"},
        {{"ask", "push-boulder", "terrain=mo\nat"}, "'moat'"},
        {{"ask", "push-boulder", "--game", "slashem"}, "unsupported"},
        {{"ask", "push-boulder", "--vary", "luck=5..1"}, "LOW..HIGH"},
        {{"ask", "pray", "--vary", "turns=0..99999"}, "add a step"},
        {{"ask", "pray", "--event", "accepted", "--chance", "101"}, "percentage"},
        {{"table", "items", "--sort", "prize"}, "'price'"},
        {{"sql", "DELETE FROM items"}, "read"},
    };
    for (const auto& [words, hint] : cases) {
        const TerminalRun run = terminal(words);
        INFO(words.back());
        CHECK(run.status == 2);
        CHECK(run.output.empty());
        CHECK(std::count(run.errors.begin(), run.errors.end(), '\n') == 1);
        CHECK_THAT(run.errors, containing(hint));
    }
}

TEST_CASE("finding nothing exits 1") {
    CHECK(terminal({"search", "qzqzqzqz"}).status == 1);
    CHECK(terminal({"show", "qzqzqzqz"}).status == 1);
    CHECK(terminal({"message", "The quick brown fox jumps over the lazy dog."}).status == 1);
    CHECK(nlohmann::json::parse(terminal({"search", "qzqzqzqz", "--format", "json"}).output)["results"].empty());
    CHECK(nlohmann::json::parse(terminal({"search", "moat", "--format", "json"}).output)["results"][0]["name"] ==
          "moat");
}

TEST_CASE("each command's help has an example") {
    for (const commands::Command& command : commands::all_commands()) {
        CHECK_THAT(terminal({command.name, "--help"}).output, containing("Examples:\n  farlook " + command.name));
    }
}

TEST_CASE("a command from a wiki comment reaches no file") {
    const std::vector<std::vector<std::string>> commands{{"table", "items", "--output", "x"},
                                                         {"table", "items", "--pack", "."},
                                                         {"ask", "--batch"},
                                                         {"ask", "kelp", "--hero", "x"},
                                                         {"check-citations", "."}};
    for (const auto& words : commands) {
        CHECK_THROWS_WITH(commands::document_for(words, knowledge()), containing("wiki comment"));
    }
    CHECK_FALSE(commands::document_for({"table", "items"}, knowledge()).blocks.empty());
}

TEST_CASE("an exported calendar names its command, and audits clean") {
    const std::string page = terminal({"calendar", "--zone", "UTC", "--format", "mediawiki"}).output;
    CHECK_THAT(page, containing("<!-- farlook calendar --from "));
    const auto audit = nlohmann::json::parse(terminal({"audit", "-", "--format", "json"}, page).output);
    CHECK(audit["checked"] > 0);
    CHECK(audit["findings"].empty());
}

TEST_CASE("a cited line must lie in its function") {
    const std::vector<std::string> lines{"static int quaff(int,",
                                         "    int); /* later */",
                                         "int",
                                         "sip(x)",
                                         "int x;",
                                         "{",
                                         "    return quaff(x, 1);",
                                         "}",
                                         "static int quaff(int a, int b)",
                                         "{",
                                         "}",
                                         "#define gulp(x) \\",
                                         "    sip(x)",
                                         "int table[] = {0};"};
    CHECK(commands::lies_in_function(lines, 7, "sip"));
    CHECK(commands::lies_in_function(lines, 10, "quaff"));
    CHECK(commands::lies_in_function(lines, 13, "gulp"));
    CHECK_FALSE(commands::lies_in_function(lines, 7, "quaff"));
    CHECK_FALSE(commands::lies_in_function(lines, 10, "sip"));
    CHECK_FALSE(commands::lies_in_function(lines, 14, "gulp"));
    const TerminalRun wrong_tree = terminal({"check-citations", source_path("docs")});
    CHECK(wrong_tree.status == 1);
    CHECK_THAT(wrong_tree.output, containing("the file is missing"));
}

TEST_CASE("the manual's page on scenarios is what their definitions give") {
    std::ostringstream page;
    page << std::ifstream(source_path("docs/scenarios.md")).rdbuf();
    INFO("farlook scenarios --full --game official --format markdown --output docs/scenarios.md");
    const bool current =
        page.str() == terminal({"scenarios", "--full", "--game", "official", "--format", "markdown"}).output;
    CHECK(current);
}

} // namespace
} // namespace farlook::test
