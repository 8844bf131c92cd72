#include "export/audit/whole_wiki/dump_reader.h"
#include "export/audit/whole_wiki/outputs.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/export/audit/real_pages.h"
#include "tests/export/samples/samples.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

std::string revision_xml(const std::string& text, const std::string& year = "2020") {
    return "<revision><timestamp>" + year + "-01-01T00:00:00Z</timestamp><text>" + text + "</text></revision>";
}

std::string page_xml(const std::string& title, const std::string& revisions, int space = 0) {
    return "<page><title>" + title + "</title><ns>" + std::to_string(space) + "</ns>" + revisions + "</page>\n";
}

std::vector<WikiPage> pages_in(std::string_view dump, std::size_t block = 4096) {
    std::vector<WikiPage> pages;
    DumpReader reader([&](const WikiPage& page) { pages.push_back(page); });
    for (std::size_t at = 0; at < dump.size(); at += block) {
        reader.read(dump.substr(at, block));
    }
    reader.finish();
    return pages;
}

std::string whole_text(const TextBlocks& blocks) {
    std::string text;
    blocks([&](std::string_view block) { text += block; });
    return text;
}

} // namespace

TEST_CASE("a dump gives each page's latest revision, and a damaged page costs no other") {
    const std::string dump = "<mediawiki>" + page_xml("A", revision_xml("new &amp; é", "2021") + revision_xml("old")) +
                             page_xml("B", revision_xml("a & b")) + page_xml("C", revision_xml("\xFF")) +
                             page_xml("D", revision_xml("<![CDATA[<d>]]>")) + "<page><title>E</title><revision><text>e";
    for (const std::size_t block : {1U, 7U, 4096U}) {
        std::vector<std::string> seen;
        for (const WikiPage& page : pages_in(dump, block)) {
            seen.push_back(page.title + '=' + (page.problem.empty() ? page.bytes : "?"));
        }
        CHECK(joined(seen, " ") == "A=new & é B=? C=? D=<d> E=?");
    }
}

TEST_CASE("a dump with entities, or another kind of XML, is refused") {
    CHECK_THROWS_WITH(pages_in("<!DOCTYPE mediawiki [<!ENTITY e SYSTEM 'absent.txt'>]><mediawiki>&e;</mediawiki>"),
                      containing("DOCTYPE"));
    CHECK_THROWS_WITH(pages_in("<html><page></page></html>"), containing("<mediawiki>"));
    CHECK_THROWS_AS(pages_in("words"), BadInput);
    CHECK(pages_in("<mediawiki/>").empty());
}

TEST_CASE("the worklist ranks articles by what is stale, and the fixed dump has only those that change") {
    const std::string dump = "<mediawiki>" + page_xml("Fox", revision_xml("{{monster|speed=1}}&#13;\n&lt;b&gt;")) +
                             page_xml("Jackal", revision_xml("{{monster|speed=1|AC=1}}")) +
                             page_xml("Newt", revision_xml("{{monster|speed=6}}")) +
                             page_xml("Talk:Fox", revision_xml("{{monster|name=fox|speed=1}}"), 1) +
                             page_xml("Broken", revision_xml("{|")) +
                             page_xml("Dog", revision_xml("#REDIRECT [[Fox]]")) + "</mediawiki>";
    Worklist worklist(real_options());
    WikiReport report;
    FixedDump fixed;
    for (const WikiPage& page : pages_in(dump)) {
        const PageOutcome outcome = worklist.add(page);
        report.add(page, outcome);
        if (outcome.result) {
            fixed.add(page, *outcome.result, outcome.result->changes);
        }
    }
    const std::string page = written(worklist.document(), Format::MediaWiki);
    CHECK_THAT(page, containing("Pages audited: 3. In need of work: 2."));
    CHECK(page.find("[[Jackal]] || 2") < page.find("[[Fox]] || 1"));
    CHECK_THAT(page, containing("[[Broken]] || line 1"));
    CHECK_THAT(whole_text(report.json(worklist)),
               containing(R"({"page":"Fox","line":1,"name":"fox","column":"speed")"));

    const std::vector<WikiPage> changed = pages_in(whole_text(fixed.xml()));
    REQUIRE(changed.size() == 2);
    CHECK(changed[0].bytes == "{{monster|speed=15}}\r\n<b>");
    CHECK(changed[0].time == pages_in(dump)[0].time.value_or(0) + 1);
}

} // namespace farlook::test
