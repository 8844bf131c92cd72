#include "tests/export/rendered/scratch_wiki.h"
#include "tests/export/samples/samples.h"
#include "tests/support/catch.h"

namespace farlook::test {

using Texts = std::vector<std::string>;

TEST_CASE("MediaWiki shows hostile text, every glyph and every type of cell as they are") {
    const Dialect dialect = GENERATE(Dialect::NetHackWiki, Dialect::Plain);
    doc::Document document = hostile_prose();
    doc::Table hostile = hostile_table();
    hostile.command = hostile_texts();
    document.blocks.insert(document.blocks.end(), {hostile, glyph_table(), typed_table()});
    const WebPage page = ScratchWiki::shared().render("__NOTOC__\n" + written(document, Format::MediaWiki, dialect));
    CHECK(page.texts("//h3/span[@class='mw-headline']") == hostile_texts());
    CHECK(page.texts("//p") == hostile_texts());
    CHECK(page.texts("//ul/li") == hostile_texts());
    CHECK(page.texts("//caption").front() == hostile.caption.english());
    check_cells(page.table(1), hostile, "--");
    check_cells(page.table(2), glyph_table(), "--");
    check_cells(page.table(3), typed_table(), "--");
    CHECK(page.texts("//a[contains(@class, 'external')][not(ancestor::ol)]").empty());
    CHECK(page.texts("(//table)[3]//td[5]/@data-sort-value") == Texts{"6"});
}

TEST_CASE("MediaWiki shows an article's box, links, messages and citations") {
    const WebPage templated = ScratchWiki::shared().render(written(sample_article(), Format::MediaWiki));
    CHECK(templated.texts("//table[@class='box']//td[. != '']") == Texts{"-1", "15", "gray dragon", "read.c, line 1"});
    CHECK(templated.texts("//dt|//dd") == Texts{"You die...", "It won."});
    CHECK(templated.texts("//div[@class='version']") == Texts{"3.6.7"});
    CHECK(templated.texts("//span[@class='reference-text']").at(0) == "NetHack 3.6.7: src/read.c, line 2");

    const WebPage plain = ScratchWiki::shared().render(written(sample_article(), Format::MediaWiki, Dialect::Plain));
    CHECK(plain.table(1) == TextRows{{"Level", "15"}, {"AC", "-1"}, {"Flies", "yes"}});
    CHECK(plain.texts("//span[@class='reference-text']/a/@href").at(1) == sample_source(2).url);
    for (const WebPage* page : {&templated, &plain}) {
        CHECK(page->texts("//p").front() == "Throw daggers with chance 1/6 (16.7%).");
        CHECK(page->texts("//p/a") == Texts{"daggers"});
        CHECK(page->texts("//span[@class='reference-text']").size() == (page == &plain ? 5 : 4));
        CHECK(page->texts("//*[contains(@class, 'error') or starts-with(@title, 'Template:')]").empty());
    }
}

TEST_CASE("MediaWiki imports a dump, and its index leads to every page") {
    const ScratchFolder folder;
    const BulkContents contents = sample_contents();
    ScratchWiki::shared().import_dump(
        export_everything(folder.path(), BulkFormat::MediaWikiXml, contents, {}).main_file);
    const WebPage page = ScratchWiki::shared().render("{{:Farlook index}}\n{{:hostile (table)}}");
    CHECK(page.texts("//ul/li/a[not(@class='new')][not(starts-with(@href, '#'))]").size() == contents.pages.size());
    check_cells(page.table(1), hostile_table(), "--");
}

TEST_CASE("Scribunto loads the Lua modules as data") {
    const ScratchFolder folder;
    export_everything(folder.path(), BulkFormat::Lua, sample_contents(), {});
    ScratchWiki::shared().add_pages({{"Module:Kinds", folder.read("kinds-3-6-7.lua")},
                                     {"Module:Hostile", folder.read("hostile-3-6-7.lua")},
                                     {"Module:Show", R"(return {run = function()
        local row = mw.loadData('Module:Kinds').by_name.dagger
        local texts = {table.concat({row.ac + 1, row.chance, row.mean * 2, type(row.flies), row.resists[2],
                                     type(row.note), row.sources[1].line}, ' ')}
        for _, each in ipairs(mw.loadData('Module:Hostile').rows) do
            texts[#texts + 1] = each.name:gsub('%p', function(mark) return '&#' .. mark:byte() .. ';' end)
        end
        return '<ul><li>' .. table.concat(texts, '</li><li>') .. '</li></ul>'
    end})"}});
    Texts expected = hostile_texts();
    expected.insert(expected.begin(), "-2 1/6 -5 boolean cold nil 10");
    CHECK(ScratchWiki::shared().render("{{#invoke:Show|run}}").texts("//li|//strong") == expected);
}

} // namespace farlook::test
