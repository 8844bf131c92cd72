#include "app/commands/running/run.h"
#include "model/text/strings.h"
#include "tests/export/rendered/scratch_wiki.h"
#include "tests/support/catch.h"

#include <sstream>

namespace farlook::test {

TEST_CASE("MediaWiki imports a fixed dump, and keeps an edit that was made meanwhile") {
    const auto page = [](const std::string& title, const std::string& text, const std::string& year) {
        return "<page><title>" + title + "</title><ns>" + (title.starts_with("Template:") ? "10" : "0") +
               "</ns><revision><timestamp>" + year +
               "-01-01T00:00:00Z</timestamp><contributor><username>Ada</username></contributor><text>" + text +
               "</text></revision></page>";
    };
    const std::string opening = R"(<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10">)";
    const std::string stale = "{{monster|name=fox|speed=1}} &amp; &lt;b&gt;é";
    const ScratchFolder folder;
    const std::string dump = folder.write("dump.xml", opening + page("Template:Stale", stale, "2020") +
                                                          page("Edited", stale, "2020") + "</mediawiki>");
    const ScratchWiki& wiki = ScratchWiki::shared();
    wiki.import_dump(dump);
    wiki.import_dump(folder.write("edit.xml", opening + page("Edited", "Rewritten.", "2021") + "</mediawiki>"));

    std::stringstream streams;
    CHECK(commands::run({"audit", dump, "--fix", "--output", dump}, {streams, streams, streams}) == 2);
    REQUIRE(commands::run({"audit", dump, "--fix", "--output", folder.path("fixed.xml")},
                          {streams, streams, streams}) == 1);
    wiki.import_dump(folder.path("fixed.xml"));
    CHECK(trimmed(wiki.text_of("Template:Stale")) == "{{monster|name=fox|speed=15}} & <b>é");
    CHECK(trimmed(wiki.text_of("Edited")) == "Rewritten.");
}

} // namespace farlook::test
