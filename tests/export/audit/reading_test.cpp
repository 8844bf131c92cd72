#include "model/text/strings.h"
#include "tests/export/audit/real_pages.h"

#include "tests/support/catch.h"

namespace farlook::test {
namespace {

void check_fix(const std::string& stale, const std::string& right) {
    INFO(stale);
    CHECK(really_fixed(stale) == right);
    const AuditResult again = audit_page(right, real_options());
    CHECK(again.findings.empty());
    CHECK(again.skipped.empty());
    CHECK(again.checked > 0);
}

void check_row(const std::string& headings, const std::string& stale, const std::string& right) {
    check_fix(wiki_table_of(headings, {stale}), wiki_table_of(headings, {right}));
}

void check_parameter(const std::string& monster, const std::string& stale, const std::string& right) {
    const std::string start = "{{monster\n |name=" + monster + "\n |";
    check_fix(start + stale + "\n}}", start + right + "\n}}");
}

} // namespace

TEST_CASE("the columns of item tables are checked, in the editor's manner") {
    check_row("Potion !! Relative probability", "healing || 5.7%", "healing || 11.5%");
    check_row("Potion !! Prob", "booze || 42", "booze || 40");
    check_row("Scroll !! Ink", "identify || 16", "identify || 14");
    check_row("Spellbook !! Ink", "magic missile || 10", "magic missile || 20");
    check_row("Wand !! Max charges !! Type", "wishing || 3 || [[ray]]", "wishing || 1 || [[non-directional]]");
    check_row("Wand !! Charges", "stasis || 11&ndash;15", "stasis || 3&ndash;6");
    check_row("Name !! Damage (S/L)", "long sword || d8/d10", "long sword || d8/d12");
    check_row("Name !! Damage vs. large", "broadsword || 1d6 (1-6)", "broadsword || 1d6+1 (2-7)");
    check_row("Name !! Sdam", "silver saber || 1d6+1d20", "silver saber || 1d8+1d20");
    check_row("Armor !! MC", "ring mail ||", "ring mail || 1");
    check_row("Armor !! Appearance", "helm of brilliance || etched helmet", "helm of brilliance || crystal helmet");
    check_row("Artifact !! Base item !! Alignment", "Demonbane || [[long sword]] || Neutral",
              "Demonbane || [[silver mace]] || Lawful");
}

TEST_CASE("rows are known by colour, by an old or gendered name, and by a template") {
    const auto scales = [](const std::string& row) {
        return "==Dragon scales==\n" + wiki_table_of("Color !! Extrinsic !! Secondary extrinsic", {row});
    };
    check_fix(scales("Green || [[poison resistance]] || none"),
              scales("Green || [[poison resistance]] || sickness resistance"));
    check_fix("==Molds==\n" + wiki_table_of("Color !! Level", {"Brown || 2"}),
              "==Molds==\n" + wiki_table_of("Color !! Level", {"Brown || 1"}));
    check_row("Monster !! Speed", "[[dwarf lady]] || 9", "[[dwarf lady]] || 6");
    check_row("Monster !! Speed", "[[aligned priest]] || 9", "[[aligned priest]] || 12");
    check_row("Monster !! Speed", "{{monsymlink|jackal}} || 15", "{{monsymlink|jackal}} || 12");
    check_row("Food !! Weight", "huge chunk of meat || 300", "huge chunk of meat || 400");
}

TEST_CASE("a monster box is read in the wiki's words") {
    check_parameter("Asmodeus", "level=105", "level=49");
    check_parameter("watch captain", "frequency=1", "frequency=0");
    check_parameter("killer bee", "frequency=Rare, appears in large groups",
                    "frequency=Quite rare, appears in large groups");
    check_parameter("Wizard of Yendor", "align=neutral", "align=unaligned");
    check_parameter("soldier ant", "attacks=Bite 2d6, Sting 3d4 [[fire]]", "attacks=Bite 2d4, Sting 3d4 [[poison]]");
    check_parameter("gray dragon", "resistances=Fire, magic", "resistances=magic");
    check_parameter("killer bee", "resistances conveyed=Poison (7%)", "resistances conveyed=Poison (30%)");
    check_parameter("floating eye", "resistances conveyed=None", "resistances conveyed=[[telepathy]] (100%)");
    check_parameter("jackal", "resistances conveyed=fire (20%), cold (20%)", "resistances conveyed=None");
    check_parameter("jackal", "attributes={{attributes|A jackal|fly=1|animal=1|nohands=1|hostile=1}}",
                    "attributes={{attributes|A jackal|animal=1|nohands=1|hostile=1|carnivore=1}}");
}

TEST_CASE("a box is named by its parameter, its heading, the lead or the title") {
    CHECK(real_findings("{{item|name=wand of stasis|cost=500}}") == "wand of stasis price 500>150");
    CHECK(real_findings("{{artifact|name=Excalibur|value=400|weight=40}}") == "Excalibur price 400>4000");
    CHECK(real_findings("{{monster|speed=1}}\nThe '''killer bee''' stings.") == "killer bee speed 1>18");
    CHECK(real_findings("{{monster|speed=1}}", "Killer bee") == "killer bee speed 1>18");
    CHECK(real_findings("'''Jackal'''s\n==Fox==\n{{monster|speed=1}}") == "fox speed 1>15");
    CHECK(real_findings("{{monster|speed=1}}\nThe '''jackal''' hunts.", "Fox").empty());
    CHECK(audit_page("{{dnethack monster|speed=1}}", real_options()).skipped.size() == 1);
}

TEST_CASE("each member of a list grouped by price is checked") {
    const std::string stale = "potion of healing price 100>20?";
    CHECK(real_findings(wiki_table_of("Base price !! Potions", {"100 || confusion, [[potion of healing|healing]]"})) ==
          stale);
    CHECK(real_findings("==Potions==\n* 100 zm: confusion and healing") == stale);
    CHECK(real_findings("==Potions==\n; $100\n: confusion, healing") == stale);
}

TEST_CASE("tables are found past a map and inside onlyinclude") {
    const std::string table = wiki_table_of("Item !! Cost", {"dagger || 5"});
    for (const std::string& page : {" |.{{.|\n" + table + " |}}}}|", " |{{d.|\n" + table,
                                    "<onlyinclude>" + std::string(trimmed(table)) + "</onlyinclude>"}) {
        CHECK(real_findings(page) == "dagger price 5>4");
        CHECK(audit_page(page, real_options()).skipped.empty());
    }
}

TEST_CASE("only a table of most of a class lacks rows") {
    std::vector<std::string> rows{"small shield || 3", "elven shield || 7", "Uruk-hai shield || 7",
                                  "orcish shield || 7"};
    CHECK(audit_page(wiki_table_of("Name !! Cost", rows), real_options()).missing.empty());
    rows.insert(rows.end(), {"large shield || 10", "dwarvish roundshield || 10", "shield of reflection || 50"});
    const AuditResult result = audit_page(wiki_table_of("Name !! Cost", rows), real_options());
    REQUIRE(result.missing.size() == 2);
    CHECK(result.missing[0].name == "shield of drain resistance");
    CHECK(result.findings.empty());
}

} // namespace farlook::test
