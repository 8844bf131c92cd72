#include "app/commands/running/run.h"
#include "model/text/strings.h"
#include "tests/export/rendered/scratch_wiki.h"
#include "tests/support/catch.h"

#include <set>
#include <sstream>

namespace farlook::test {
namespace {

std::string wikitext_of(std::vector<std::string> words) {
    words.insert(words.end(), {"--format", "mediawiki"});
    std::stringstream output;
    std::stringstream errors;
    CHECK(commands::run(words, {output, output, errors}) == 0);
    return output.str();
}

std::size_t times_in(const std::string& text, const std::string& part) {
    return (text.size() - replaced(text, part, "").size()) / part.size();
}

} // namespace

TEST_CASE("an exported article is a wiki page, with one footnote for each source") {
    for (const auto& [words, lead] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"show", "moat"}, "moat"},
             {{"show", "dragon scales", "--game", "fiqhack,3.4.3,5.0.0"}, "Dragon scales"},
             {{"show", "cockatrice"}, "cockatrice"},
             {{"show", "potion of healing", "--dialect", "plain"}, "potion of healing"},
             {{"map", "castle"}, "Castle"}}) {
        INFO(lead);
        const std::string markup = wikitext_of(words);
        const WebPage page = ScratchWiki::shared().render(markup);
        CHECK(page.texts("//p[1]/b").at(0) == lead);
        CHECK(page.texts("//*[contains(@class, 'error') or starts-with(@title, 'Template:')]").empty());
        const std::vector<std::string> notes = page.texts("//span[@class='reference-text']");
        CHECK(std::set(notes.begin(), notes.end()).size() == notes.size());
        CHECK_THAT(markup, containing("[[Category:"));
        const std::string text = joined(page.texts("//p | //li | //td | //dd | //caption | //h2"), "\n");
        for (const char* interface : {"Farlook", "Ask about", "Questions", "spoilers differ", "enchant-armor", "{{{"}) {
            CHECK(text.find(interface) == std::string::npos);
        }
    }
}

TEST_CASE("links have the wiki's titles, and keep a name whole") {
    const std::string moat = wikitext_of({"show", "moat"});
    CHECK_THAT(moat, containing("[[Plane of Water]]"));
    CHECK_THAT(moat, containing("[[Sea monster|sea monsters]]") || containing("[[sea monster]]s"));
    CHECK(moat.find("[[Crossing water") == std::string::npos);
}

TEST_CASE("a monster's box has the wiki's words, and what eating gives in that release") {
    const std::string old_cockatrice = wikitext_of({"show", "cockatrice", "--game", "3.6.7"});
    CHECK_THAT(old_cockatrice, containing("|attacks=Bite 1d3, Touch [[stoning]], [[Passive]] [[stoning]]\n"));
    CHECK_THAT(old_cockatrice, containing("|resistances conveyed=poison (33%)\n"));
    CHECK_THAT(wikitext_of({"show", "cockatrice"}),
               containing("conveyed=poison (17%), temporary petrification (44%)\n"));
    const std::string asmodeus = wikitext_of({"show", "Asmodeus"});
    CHECK_THAT(asmodeus, containing("|level=49\n") && containing("|frequency=Unique\n") && containing("level drain"));
    CHECK_THAT(wikitext_of({"show", "long sword"}), containing("|largedmg=1d12 (1-12)\n"));
}

TEST_CASE("several games give one page, with what differs under each") {
    const std::string page = wikitext_of({"show", "potion of healing", "--game", "slashem,3.6.7,5.0.0"});
    CHECK(times_in(page, "{{potion") == 1);
    CHECK_THAT(page, containing("|cost=20\n") && containing("=== NetHack 3.6.7 ===\n\n* Price: 100"));
    CHECK(page.find("== Earlier releases ==") < page.find("== Variants ==\n\n=== SLASH"));
    CHECK(times_in(page, "Weight: 20") == 0);
}

TEST_CASE("a section goes alone, and citations are as many as are asked for") {
    const std::string section = wikitext_of({"show", "moat", "--section", "falling in"});
    CHECK(section.starts_with("== Falling in ==\n"));
    CHECK(times_in(section, "\n== ") + times_in(section, "Category") == 0);
    CHECK(times_in(wikitext_of({"table", "potions", "--citations", "table"}), "refsrc") == 1);
    const std::string bare = wikitext_of({"show", "moat", "--citations", "none"});
    CHECK(times_in(bare, "refsrc") + times_in(bare, "<ref") == 0);
}

} // namespace farlook::test
