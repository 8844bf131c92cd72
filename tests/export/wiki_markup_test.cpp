#include "export/wiki/command_comment.h"
#include "export/wiki/templates.h"
#include "model/document/cells.h"
#include "tests/export/samples/samples.h"
#include "tests/support/catch.h"

namespace farlook::test {

TEST_CASE("a wiki table has its command, sort values, citations and one row to a line") {
    CHECK(written(typed_table(), Format::MediaWiki) ==
          "<!-- farlook table kinds --where 'ac>-5' --game 3.6.7 --format mediawiki -->\n"
          "{| class=\"prettytable sortable striped\"\n"
          "|+ Kinds\n"
          "! Name !! data-sort-type=\"number\" | AC !! data-sort-type=\"number\" | Chance !! "
          "data-sort-type=\"number\" | Mean !! data-sort-type=\"number\" | Damage !! Flies !! Resists !! Note\n"
          "|-\n"
          "| [[dagger]]{{refsrc|src/read.c|10|version=NetHack 3.6.7}} || data-sort-value=\"-3\" | &minus;3 || "
          "data-sort-value=\"0.166666666667\" | {{frac|6}} (16.7%) || data-sort-value=\"-2.5\" | &minus;2.5 || "
          "data-sort-value=\"6\" | 2d4+1 || yes || fire, cold || --\n"
          "|-\n"
          "| [[moat]]{{refsrc|src/read.c|20|version=NetHack 3.6.7}} || 10 || "
          "data-sort-value=\"0.666666666667\" | {{frac|2|3}} (66.7%) || -- || -- || -- || -- || --\n"
          "|}\n");
}

TEST_CASE("an article uses the wiki's templates, and the plain dialect none") {
    CHECK_THAT(written(sample_article(), Format::MediaWiki),
               containing("{{monster\n |name=gray dragon\n |level=15\n |AC=&minus;1\n |reference=[https://") &&
                   containing("{{monsym|gray dragon}}") && containing("[[dagger]]s with") &&
                   containing("\n{{message|You die...|It won.{{refsrc|") &&
                   containing("<references/>\n\n{{nethack-367}}\n"));
    CHECK_THAT(written(sample_article(), Format::MediaWiki, Dialect::Plain),
               !containing("{{") && containing("<ref name=") && containing("wikitable sortable"));
}

TEST_CASE("a table of one class of items has short labels") {
    const doc::Table potions{
        {}, {{"name", "Name"}}, {{{doc::link_cell("potion of booze")}}, {{doc::link_cell("potion of oil")}}}};
    CHECK_THAT(written(potions, Format::MediaWiki), containing("[[potion of booze|booze]]"));
}

TEST_CASE("a game that the wiki's templates do not know is cited by a link") {
    doc::Table table = typed_table();
    table.rows[0].sources[0].game = "slashem";
    CHECK_THAT(written(table, Format::MediaWiki), containing("[[dagger]]<ref name=\"slashem src/read.c:10"));
}

TEST_CASE("a user's file changes template names or turns them off") {
    const auto templates = WikiTemplates::overridden("[markup]\nsource = 'cite line'\nfraction = ''\n", "mine.toml");
    CHECK_THAT(write_document(sample_article(), {.format = Format::MediaWiki, .templates = templates}),
               containing("{{cite line|src/read.c|2|") && containing("chance 1/6 (16.7%)") && containing("{{monsym|"));
    CHECK_THROWS_WITH(WikiTemplates::overridden("[markup]\nsorce = 'x'", "mine.toml"),
                      containing("line 2") && containing("'source'"));
    CHECK_THROWS_WITH(WikiTemplates::overridden("[markup]\nsource = 'a}}b'", "mine.toml"), containing("line 2"));
    CHECK_THROWS_WITH(WikiTemplates::overridden("\n\n[markup", "mine.toml"), containing("line 3"));
    CHECK_THROWS_WITH(WikiTemplates::overridden(std::string(20'000, ' '), "mine.toml"), containing("limit"));
}

TEST_CASE("any arguments survive a comment, and none ends it") {
    const std::vector<std::string> arguments = hostile_texts();
    const std::string comment = command_comment(arguments);
    CHECK(comment.find("-->") == comment.size() - 3);
    CHECK(comment.find("~~~") == std::string::npos);
    CHECK(comment_arguments(comment) == arguments);
    CHECK_FALSE(comment_arguments("<!-- checked twice -->"));
}

} // namespace farlook::test
