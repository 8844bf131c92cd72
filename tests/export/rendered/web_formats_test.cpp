#include "tests/export/rendered/browser.h"
#include "tests/export/rendered/programs.h"
#include "tests/export/samples/samples.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

/// Markdown has no element for a citation's mark, so the cells to compare cite nothing.
doc::Table uncited_typed_table() {
    doc::Table table = typed_table();
    for (doc::Row& row : table.rows) {
        row.sources.clear();
    }
    return table;
}

doc::Document hostile_document() {
    doc::Document document = hostile_prose();
    document.blocks.insert(document.blocks.end(), {hostile_table(), glyph_table(), uncited_typed_table()});
    return document;
}

void check_hostile_page(const WebPage& page) {
    CHECK(page.texts("//h3") == hostile_texts());
    CHECK(page.texts("//p[not(strong)]") == hostile_texts());
    CHECK(page.texts("//ul/li") == hostile_texts());
    check_cells(page.table(1), hostile_table());
    check_cells(page.table(2), glyph_table());
    check_cells(page.table(3), uncited_typed_table());
    CHECK(page.texts("//script|//img|//b|//a").empty());
}

WebPage from_markdown(const doc::Document& document) {
    return WebPage(program_output({"cmark-gfm", "--unsafe", "-e", "table", "-e", "strikethrough", "-e", "autolink",
                                   "-e", "tasklist", "-e", "footnotes"},
                                  written(document, Format::Markdown)));
}

} // namespace

TEST_CASE("cmark-gfm shows hostile text, every glyph and every type of cell as they are") {
    check_hostile_page(from_markdown(hostile_document()));
}

TEST_CASE("cmark-gfm shows an article with its citations as links") {
    const WebPage page = from_markdown(sample_article());
    CHECK(page.texts("//p").front() == "Throw daggers with chance 1/6 (16.7%).[2]");
    CHECK(page.texts("//p/a/@href").front() == sample_source(2).url);
    CHECK(page.texts("//ol/li").at(1) == "NetHack 3.6.7, src/read.c:2 (seffects)");
    CHECK(page.table(1).at(2) == std::vector<std::string>{"AC", "-1"});
    CHECK(page.table(2).at(1).back() == "src/read.c:10");
}

TEST_CASE("Chromium shows hostile text, every glyph and every type of cell as they are") {
    const ScratchFolder folder;
    check_hostile_page(opened_in_browser(folder.write("page.html", written(hostile_document(), Format::Html))));
}

} // namespace farlook::test
