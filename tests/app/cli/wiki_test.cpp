#include "model/text/strings.h"
#include "tests/app/cli/terminal.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {

TEST_CASE("audit reports by its exit status and in JSON, and fixes a page in place") {
    const std::string page = "{|\r\n! Name !! Cost\r\n|-\r\n| [[robe]] || 5\r\n|}\r\n";
    const TerminalRun report = terminal({"audit", "-", "--format", "json"}, page);
    CHECK(report.status == 1);
    const auto finding = nlohmann::json::parse(report.output)["findings"].at(0);
    CHECK(finding["line"] == 4);
    CHECK(finding["expected"] == 50);

    const ScratchFolder folder;
    const std::string path = folder.write("page.wiki", page);
    terminal({"audit", path, "--fix", "--output", path});
    CHECK(folder.read("page.wiki") == replaced(page, "5", "50"));
    CHECK(terminal({"audit", path}).status == 0);

    CHECK(terminal({"audit", folder.write("empty.wiki", "\n")}).status == 2);

    const TerminalRun unclosed = terminal({"audit", "-"}, "\n{|\n");
    CHECK(unclosed.status == 2);
    CHECK_THAT(unclosed.errors, containing("line 2"));
}

TEST_CASE("what a command exports audits clean, and a changed figure in it is put back") {
    using Words = std::vector<std::string>;
    Words words = GENERATE(
        Words{"table", "potions", "--game", "3.4.3"},
        Words{"table", "monsters", "--where", "speed>24", "--columns", "name,ac,speed", "--game", "3.6.7,slashem"},
        Words{"ask", "enchant-armor", "item=+4 gray dragon scales", "--dialect", "plain"},
        Words{"table", "weapons", "--columns", "name,large-damage"}, Words{"diff", "3.6.7", "5.0.0"},
        Words{"search", "moat"}, Words{"sql", "SELECT 'a-->b' AS \"it's\", 4 AS n"});
    words.insert(words.end(), {"--format", "mediawiki"});
    INFO(joined(words, " "));
    const std::string page = terminal(words).output;
    const auto report = nlohmann::json::parse(terminal({"audit", "-", "--format", "json"}, page).output);
    CHECK(report["checked"] > 0);
    CHECK(report["findings"].empty());
    CHECK(report["skipped"].empty());
    // The last cell of the others is prose, which an editor may reword.
    const bool ends_in_figure = words.front() == "table" || words.front() == "sql";
    const std::string changed = std::string(page).insert(page.find("\n|}"), "9");
    const TerminalRun fix = terminal({"audit", "-", "--fix"}, changed);
    CHECK(fix.status == (ends_in_figure ? 1 : 0));
    CHECK(fix.output == (ends_in_figure ? page : changed));
}

TEST_CASE("a page's comment writes no file") {
    const ScratchFolder folder;
    const std::string page = "<!-- farlook table items --output " + folder.path("made") + " -->\n{|\n|}\n";
    CHECK(terminal({"audit", "-", "--fix"}, page).output == page);
    CHECK(folder.names().empty());
}

TEST_CASE("export gives each game a folder, and names the nearest format") {
    const ScratchFolder folder;
    const TerminalRun run = terminal({"export", folder.path(), "--format", "lua", "--game", "3.4.3,3.6.7"});
    CHECK(run.status == 0);
    CHECK_THAT(run.errors, containing(" pages\n"));
    CHECK_THAT(folder.read("3.4.3/items-3-4-3.lua"), containing("[\"name\"] = \"dagger\""));
    CHECK_THAT(terminal({"export", folder.path(), "--format", "mediawiki"}).errors, containing("'mediawiki-xml'"));
}

} // namespace farlook::test
