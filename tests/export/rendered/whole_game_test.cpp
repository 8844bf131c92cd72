#include "app/commands/running/run.h"
#include "app/commands/running/workbench.h"
#include "model/document/cells.h"
#include "model/pages/tables.h"
#include "model/text/strings.h"
#include "tests/export/rendered/browser.h"
#include "tests/export/rendered/scratch_wiki.h"
#include "tests/export/samples/samples.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <set>

namespace farlook::test {

TEST_CASE("a page with known slips gives exactly those findings") {
    const std::string page = file_content(source_path("tests/export/inputs/armor-page.wiki"));
    const AuditOptions options = commands::audit_options(knowledge(), knowledge().game("3.6.7"));
    const AuditResult result = audit_page(page, options);
    std::vector<std::string> findings;
    findings.reserve(result.findings.size());
    for (const AuditFinding& each : result.findings) {
        findings.push_back(joined({std::to_string(each.line), each.name, each.column, doc::plain_text(each.found),
                                   doc::plain_text(each.expected), joined(each.true_in, "+")},
                                  ","));
    }
    CHECK(findings == std::vector<std::string>{"8,cloak of invisibility,price,50,60,",
                                               "10,cloak of magic resistance,magic-cancellation,3,1,3.4.3",
                                               "32,red dragon scales,price,700,500,"});
    CHECK_THAT(result.skipped.back().why.english(), containing("plaid dragon scales"));
    CHECK(changed_page(page, result.changes) ==
          replaced(replaced(replaced(page, "50 zm", "60 zm"), "3<ref>", "1<ref>"), "700", "500"));
}

TEST_CASE("every page of a game audits clean, in both dialects") {
    const Game& game = knowledge().default_game();
    std::string page;
    for (const BulkPage& each : commands::bulk_contents(knowledge(), game).pages) {
        const doc::Document document = each.make();
        page += written(document, Format::MediaWiki) + written(document, Format::MediaWiki, Dialect::Plain);
    }
    const AuditResult result = audit_page(page, commands::audit_options(knowledge(), game));
    CHECK(result.checked > 10'000);
    CHECK_THAT(written(audit_document({.findings = result.findings}), Format::Text), containing("Wrong: 0."));
    CHECK(result.changes.empty());
}

TEST_CASE("MediaWiki shows a game's tables cell for cell") {
    const doc::Document armor = commands::document_for({"table", "items", "--where", "class=armor"}, knowledge());
    const doc::Document dragons = commands::document_for({"table", "dragon-armor"}, knowledge());
    const WebPage page = ScratchWiki::shared().render(written(armor, Format::MediaWiki, Dialect::Plain) +
                                                      written(dragons, Format::MediaWiki));
    check_cells(page.table(1), std::get<doc::Table>(armor.blocks.front()), "--");
    check_cells(page.table(2), std::get<doc::Table>(dragons.blocks.front()), "--");
    CHECK(page.texts("//*[contains(@class, 'error') or starts-with(@title, 'Template:')]").empty());
}

TEST_CASE("a game's site opens in Chromium, and all of its links lead somewhere") {
    const ScratchFolder folder;
    const Game& game = knowledge().default_game();
    const BulkContents contents = commands::bulk_contents(knowledge(), game);
    const WebPage index = opened_in_browser(export_everything(folder.path(), BulkFormat::Html, contents, {}).main_file);
    CHECK(index.texts("//li/a").size() == contents.pages.size());
    CHECK(contents.pages.size() > game.items().size() + 300);
    const std::string address = index.texts("//a[@href='table-dragon-armor.html']/@href").at(0);
    check_cells(opened_in_browser(folder.path(address)).table(1), pages::table(knowledge(), {&game}, {"dragon-armor"}));

    const std::vector<std::string> names = folder.names();
    std::set<std::string> broken;
    for (const std::string& name : names) {
        const WebPage page(folder.read(name));
        const std::vector<std::string> anchors = page.texts("//@id");
        for (const std::string& link : page.texts("//@href[not(starts-with(., 'https://'))]")) {
            const bool works = link.starts_with('#') ? std::count(anchors.begin(), anchors.end(), link.substr(1)) == 1
                                                     : std::binary_search(names.begin(), names.end(), link);
            if (!works) {
                broken.insert(name + ": " + link);
            }
        }
    }
    CAPTURE(broken);
    CHECK(broken.empty());
}

} // namespace farlook::test
