#include "model/document/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/export/samples/samples.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

AuditResult audited(const std::string& page) {
    return audit_page(page, sample_audit_options());
}

std::string fixed(const std::string& page) {
    return changed_page(page, audited(page).changes);
}

std::string price_table(const std::string& rows) {
    return "{|\n! Name !! Cost\n|-\n" + rows + "\n|}\n";
}

/// "4 robe price 40>50"
std::string findings_in(const std::string& page) {
    std::vector<std::string> lines;
    for (const AuditFinding& each : audited(page).findings) {
        lines.push_back(std::to_string(each.line) + ' ' + each.name + ' ' + each.column + ' ' +
                        doc::plain_text(each.found) + '>' + doc::plain_text(each.expected));
    }
    return joined(lines, "; ");
}

std::string made_items(const std::string& game, Dialect dialect = Dialect::NetHackWiki) {
    return written(doc::Document{{}, {game}, {sample_facts(game, "items")}}, Format::MediaWiki, dialect);
}

} // namespace

TEST_CASE("a finding has its line, its citation and the game in which it was true") {
    const AuditResult result = audited(price_table("| [[robe]] || 40\n|-\n| [[dagger]] || 4"));
    REQUIRE(result.findings.size() == 1);
    CHECK(result.checked == 2);
    CHECK(result.skipped.empty());
    CHECK(audit_json(result) ==
          R"({"game":"new","checked":2,"findings":[
{"line":4,"name":"robe","column":"price","found":40,"expected":50,"game":"new","true-in":["old"],)"
          R"("fixable":true,"note":null,)"
          R"("sources":[{"game":"3.6.7","file":"src/read.c","line":3,"function":"seffects"}]}
],"missing":[],"skipped":[]}
)");
    REQUIRE(result.changes.size() == 1);
    CHECK(result.changes[0].before == "| [[robe]] || 40");
    CHECK(result.changes[0].after == "| [[robe]] || 50");
}

TEST_CASE("the fix changes only the figure, in the editor's own manner") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"| robe || $40", "| robe || $50"},
        {"| Robes || 40&nbsp;zm<ref>40 || 40</ref>", "| Robes || 50&nbsp;zm<ref>40 || 40</ref>"},
        {"| robe || align=right | '''40''' <!-- 40 -->", "| robe || align=right | '''50''' <!-- 40 -->"},
        {"| robe || data-sort-value=\"40\" | 40*", "| robe || data-sort-value=\"50\" | 50*"},
        {"| robe || <s>30</s> 40<sup>1</sup>", "| robe || <s>30</s> 50<sup>1</sup>"},
        {"! {{white|[}} [[robe]]\n|\n40", "! {{white|[}} [[robe]]\n|\n50"},
        {"| crown || 1,100 [[zorkmid|zm]]", "| crown || 1,200 [[zorkmid|zm]]"},
        {"| [[wand of death|death]]||5", "| [[wand of death|death]]||500"},
    }));
    CHECK(fixed(price_table(before)) == price_table(after));
    CHECK(audited(price_table(after)).checked == 1);
    CHECK(findings_in(price_table(after)).empty());
}

TEST_CASE("what cannot be interpreted is skipped, and neither passed nor changed") {
    const std::string row =
        GENERATE("| robe || 40-50", "| robe || 1.200", "| robe || 50<br>60", "| robe || {{zm|50}}", "| robe || --",
                 "| robe || 50 (60 if cursed)", "| plaid robe || 50", "| [[dagger|elven dagger]] || 5",
                 "| baby [[robe]] || 5", "| robe || 99999999999999999999999");
    INFO(row);
    const AuditResult result = audited(price_table(row));
    CHECK(result.checked == 0);
    REQUIRE(result.skipped.size() == 1);
    CHECK(result.skipped[0].line == 4);
    CHECK(fixed(price_table(row)) == price_table(row));
}

TEST_CASE("figures that are about something else are not held against the item") {
    const std::string page =
        GENERATE("{|\n! Artifact !! Item !! Cost\n|-\n| Sting || [[dagger]] || 800\n|}",
                 "{|\n! rowspan=2 | Name !! In 3.3.0\n|-\n! Cost\n|-\n| robe || 40\n|}",
                 "{|\n! Name !! Version !! Cost\n|-\n| robe || SpliceHack || 40\n|}",
                 "{|\n! Name !! Ldam\n|-\n| mace || d6+1\n|}", "<table><tr><td>robe</td><td>40</td></tr></table>");
    INFO(page << findings_in(page));
    CHECK(findings_in(page).empty());
    CHECK_FALSE(audited(page).skipped.empty());
    CHECK(
        audited("<!--\n" + price_table("| robe || 1") + "--><pre>\n" + price_table("| robe || 1") + "</pre>").checked ==
        0);
}

TEST_CASE("tables of many shapes are read") {
    CHECK(findings_in("== Wands ==\n" + price_table("| death || 5")) == "5 wand of death price 5>500");
    CHECK(findings_in("{|\n! Name !! Cost !! Name !! Cost\n|-\n| robe || 50 || mace || 6\n|}") == "4 mace price 6>5");
    CHECK(findings_in("{|\n| '''Item''' || '''Wt.'''\n|-\n| robe || 1\n|}") == "4 robe weight 1>15");
    CHECK(findings_in("{|\n|\n:" + price_table("| robe || 1") + "|}") == "6 robe price 1>50");
    CHECK(findings_in("{|\n! rowspan=2 | Name !! Damage\n|-\n! Small\n|-\n| dagger || 1d6\n|}") ==
          "6 dagger small-damage 1d6>d4");
    CHECK(audited("{|\n! Name !! Sdam\n|-\n| mace || 1d4 + 1 + d4\n|}").skipped.empty());
    CHECK(findings_in("{|\n! Name !! Sdam\n|-\n| mace || 1d4 + 1 + d4\n|}").empty());
    CHECK(findings_in(price_table("| [[Orb]] || 3000")) == "4 The Orb price 3000>3500");
    CHECK(findings_in(price_table("| robe || 50\n|-\n! Name !! Weight\n|-\n| mace || 3")) == "8 mace weight 3>30");
    CHECK(findings_in("{|\n|+ robe\n|-\n! Cost\n| 7\n|}") == "5 robe price 7>50");
}

TEST_CASE("words, flags and lists are compared where the game's vocabulary decides") {
    const std::string items = "{|\n! Name !! Material\n|-\n| crown || [[Silver]]\n|-\n| robe || shiny\n|}";
    CHECK(fixed(items) == replaced(items, "Silver", "Gold"));
    const std::string monsters = "{|\n! Monster !! Flies !! Resists\n|-\n| Death || No || [[cold]] and [[poison]]\n|}";
    CHECK_THAT(fixed(monsters), containing("| Death || Yes || [[cold]] and [[fire resistance|fire]]\n"));
}

TEST_CASE("either form of a were-creature passes, unless the row says which") {
    const std::string heading = "{|\n! Monster !! AC\n|-\n";
    CHECK(audited(heading + "| wererat || 6\n|-\n| wererat || 10\n|}").checked == 2);
    CHECK(findings_in(heading + "| wererat (human) || 6\n|}") == "4 wererat ac 6>10");
    CHECK(audited(heading + "| wererat || 7\n|}").skipped.size() == 1);
}

TEST_CASE("a cell that rows share is fixed only if they all want the same") {
    const std::string agreeing = "{|\n! Name !! Wt\n|-\n| robe || rowspan=2 | 9\n|-\n| crown\n|}";
    CHECK(fixed(agreeing) == replaced(agreeing, "9", "15"));
    const std::string differing = price_table("| robe || rowspan=2 | 50\n|-\n| crown");
    CHECK(findings_in(differing) == "4 crown price 50>1200");
    CHECK(fixed(differing) == differing);
    CHECK_FALSE(audited(differing).findings[0].fixable);
}

TEST_CASE("boxes are audited by their parameters") {
    const std::string box = "{{Monster\n|name=Death\n|AC = 5 \n|level=30\n|colour of eyes=red\n}}";
    CHECK(fixed(box) == replaced(box, "5 ", "&minus;5 "));
    CHECK(audited(box).skipped.size() == 1);
    CHECK(findings_in("{{wand|name=death|cost=400 zm}}") == "1 wand of death price 400>500");
    CHECK(audited("{{armor|cost=5}}").skipped.size() == 1);
    for (const Dialect dialect : {Dialect::NetHackWiki, Dialect::Plain}) {
        const std::string page = written(sample_article(), Format::MediaWiki, dialect);
        CHECK(fixed(replaced(page, "15", "16")) == page);
    }
}

TEST_CASE("a commented table is made again for the chosen game") {
    for (const Dialect dialect : {Dialect::NetHackWiki, Dialect::Plain}) {
        const AuditResult clean = audited(made_items("new", dialect));
        CHECK(clean.checked == 30);
        CHECK(clean.changes.empty());
        const std::string old = "a\r\n" + replaced(made_items("old", dialect), "\n", "\r\n") + "z";
        const AuditResult stale = audited(old);
        CHECK(fixed(old) == "a\r\n" + replaced(made_items("new", dialect), "\n", "\r\n") + "z");
        REQUIRE(stale.findings.size() == 2);
        CHECK(stale.findings[1].true_in == std::vector<std::string>{"old"});
    }
    const AuditResult renamed = audited(replaced(made_items("new"), "[[mace]]", "[[club]]"));
    CHECK(renamed.skipped.at(0).line == 7);
    CHECK(renamed.missing.at(0).name == "mace");
    CHECK(renamed.changes.empty());
    CHECK(findings_in(replaced(made_items("new"), "[[mace]]", "[[mace (2)|mace]]")).empty());
    CHECK(findings_in(made_items("new") + made_items("old")).empty());
    AuditOptions by_default = sample_audit_options();
    by_default.game_is_chosen = false;
    CHECK(audit_page(made_items("old"), by_default).changes.empty());
}

TEST_CASE("a comment that names a file, or no table, is never run") {
    const std::string command =
        GENERATE("table items --output page.wiki", "table items --pack=folder", "audit page.wiki", "export folder",
                 "ask kelp --hero hero.txt", "table 'items");
    AuditOptions options = sample_audit_options();
    int runs = 0;
    options.run_command = [&](const std::vector<std::string>&) {
        ++runs;
        return doc::Document();
    };
    const AuditResult result = audit_page("<!-- farlook " + command + " -->\n" + price_table("| robe || 1"), options);
    CHECK(runs == 0);
    CHECK(result.skipped.size() == 1);
    CHECK(result.findings.size() == 1);
}

TEST_CASE("a table of hostile text audits clean against itself") {
    doc::Table table = hostile_table();
    table.command = {"sql", "SELECT '-->', \"a b\""};
    AuditOptions options = sample_audit_options();
    options.run_command = [&](const std::vector<std::string>&) { return doc::Document{{}, {"3.6.7"}, {table}}; };
    const AuditResult result = audit_page(written(table, Format::MediaWiki), options);
    CHECK(result.checked == static_cast<long>(4 * table.rows.size()));
    CHECK(result.findings.empty());
    CHECK(result.skipped.empty());
    CHECK(result.changes.empty());
}

} // namespace farlook::test
