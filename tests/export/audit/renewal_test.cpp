#include "app/commands/running/run.h"
#include "model/text/strings.h"
#include "tests/export/audit/real_pages.h"
#include "tests/export/samples/samples.h"
#include "tests/support/knowledge/knowledge.h"

#include "tests/support/catch.h"

namespace farlook::test {
namespace {

std::string exported(std::vector<std::string> words, const std::string& game, Dialect dialect = Dialect::NetHackWiki) {
    words.insert(words.end(), {"--game", game});
    return written(commands::document_for(words, knowledge()), Format::MediaWiki, dialect);
}

/// What an editor does to a table of potions.
std::string edited(std::string table) {
    for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
             {"|+ Potions", "|+ Things to drink"},
             {"| Price", "| Cost"},
             {"| Frequency\n", "| Frequency !! Notes\n"},
             {"{| class", "{| style=\"color:red\" class"},
             {"|| 20 || 50 ||", "|| '''20'''<ref>Weighed.</ref> || 50 zm ||"}}) {
        table = replaced(table, from, to);
    }
    return replaced(table, "\n|}", " || Mine.\n|-\n| colspan=5 | That is all.\n|}");
}

} // namespace

TEST_CASE("an edited table changes over to another release with all of the editor's work") {
    const std::vector<std::string> potions{"table", "potions", "--columns", "name,weight,price,frequency"};
    for (const Dialect dialect : {Dialect::NetHackWiki, Dialect::Plain}) {
        const auto page_for = [&](const std::string& game) { return edited(exported(potions, game, dialect)); };
        CHECK(really_fixed(page_for("3.6.7")) == page_for("5.0.0"));
        CHECK(real_findings(page_for("5.0.0")).empty());
    }
}

TEST_CASE("a variant's table never changes over") {
    const std::string table = exported({"table", "dragon-armor"}, "fiqhack");
    CHECK(really_fixed(table) == table);
}

TEST_CASE("reworded advice stays") {
    const std::string table =
        replaced(exported({"table", "water-crossings"}, "5.0.0"), "Teleport to", "Beam yourself to");
    const AuditResult result = audit_page(table, real_options());
    CHECK(result.skipped.size() == 1);
    CHECK(result.findings.empty());
    CHECK(changed_page(table, result.changes) == table);
}

TEST_CASE("odds are put right in the form that the editor gave them") {
    const std::string table = exported({"ask", "enchant-armor", "item=+4 gray dragon scale mail"}, "5.0.0");
    const std::string right = "{{frac|3|4}} (75%)";
    REQUIRE(table.find(right) != std::string::npos);
    CHECK(really_fixed(replaced(table, right, "{{frac|2|3}} (66.7%)")) == table);
    CHECK(really_fixed(replaced(table, right, "''50%''")) == replaced(table, right, "''75%''"));
    CHECK(real_findings(replaced(table, right, "3/4")).empty());
}

} // namespace farlook::test
