#include "model/text/strings.h"
#include "tests/export/audit/real_pages.h"

#include "tests/support/catch.h"

namespace farlook::test {

TEST_CASE("a figure that may be about something else is skipped, and left alone") {
    const std::string heavy_mail = wiki_table_of("Armor !! Weight", {"gray dragon scale mail || 300"});
    for (const std::string& page : {
             wiki_table_of("Monster !! Weapon !! Weight", {"[[soldier]] || [[spear]] || 30"}),
             wiki_table_of("Monster !! Weight !! Weapon", {"[[soldier]] || 30 || [[spear]]"}),
             wiki_table_of("Pet !! Becomes !! Level", {"kitten || usually a [[housecat]] || 4"}),
             wiki_table_of("Monster !! Branch !! Level", {"Oracle || Dungeons of Doom || 5"}),
             wiki_table_of("Spell !! Cost", {"force bolt || 5"}),
             wiki_table_of("Item !! Quantity !! Weight", {"dagger || 5 || 50", "dart || 1 || 1"}),
             wiki_table_of("Item !! Weight", {"2 [[food ration]]s || 40"}),
             wiki_table_of("Item !! Cost !! Weight", {"dagger || a || 4 || 10"}),
             "==Selling==\n" + wiki_table_of("Scroll !! Price", {"identify || 10"}),
             "==Izchak's bargains==\n" + wiki_table_of("Item !! Price", {"dagger || 7", "mace || 9"}),
             "==Variants==\n" + heavy_mail,
             "==SpliceHack==\n===Armor===\n" + heavy_mail,
             "==SLASH'EM Extended==\n" + heavy_mail,
             "==NetHack 3.3.0==\n" + heavy_mail,
             "==Before 5.0.0==\n" + heavy_mail,
             "In FIQHack it is heavier:\n" + heavy_mail,
             heavy_mail + "{{variant-343}}",
         }) {
        INFO(page);
        const AuditResult result = audit_page(page, real_options());
        CHECK(real_findings(page).empty());
        CHECK_FALSE(result.skipped.empty());
        CHECK(changed_page(page, result.changes) == page);
    }
}

TEST_CASE("an error that is likely but not certain is reported, and left alone") {
    CHECK(real_findings(wiki_table_of("Item !! Cost", {"dagger || 7", "mace || 9"})) ==
          "dagger price 7>4?; mace price 9>5?");
    CHECK(real_findings("==My pack==\n" + wiki_table_of("Item !! Cost", {"dagger || 7"})) == "dagger price 7>4?");
    CHECK(real_findings(wiki_table_of("Pet !! Level !! Grows into",
                                      {"kitten || 3 || housecat", "pony || 3 || horse"})) == "kitten level 3>2?");
    CHECK(real_findings("Prices as of 3.6.7.\n" + wiki_table_of("Potion !! Cost", {"healing || 100"})) ==
          "potion of healing price 100>20?");
    CHECK(real_findings(wiki_table_of("Item !! Cost !! Notes", {"dagger || 7 || Lighter than a [[mace]]."})) ==
          "dagger price 7>4");
}

TEST_CASE("a section, row or column is checked against its own game") {
    const std::string healing = wiki_table_of("Potion !! Cost", {"healing || 100"});
    CHECK(real_findings("==NetHack 3.6.7==\n" + healing + "==Now==\n" + healing) == "potion of healing price 100>20");
    CHECK(real_findings(healing + "{{slashem-7E7}}").empty());
    CHECK(real_findings(healing, "Potion (SLASH'EM)").empty());
    CHECK(real_findings(wiki_table_of("Item !! Version !! Cost", {"potion of healing || 3.4.3 || 20"})) ==
          "potion of healing price 20>100");
    CHECK(real_findings("{|\n|+ Cost\n! Potion !! 3.6.7 !! 5.0.0\n|-\n| healing || 100 || 100\n|}") ==
          "potion of healing price 100>20");

    const std::string fiq =
        "==Variants==\n===FIQHack===\n" + wiki_table_of("Armor !! Weight", {"gray dragon scale mail || 40"});
    const AuditFinding finding = audit_page(fiq, real_options()).findings.at(0);
    CHECK(finding.game == "fiqhack");
    CHECK(std::get<long>(finding.expected) == 300);
}

TEST_CASE("the version tag gives the game, unless the user names a release") {
    const std::string page = wiki_table_of("Potion !! Cost", {"healing || 100"}) + "{{nethack-367}}";
    CHECK(audit_page(page, real_options()).tagged_game == "3.6.7");
    CHECK(really_fixed(page) == replaced(page, "100", "20"));
    AuditOptions options = real_options();
    options.game_is_chosen = false;
    CHECK(audit_page(page, options).game == "3.6.7");
    CHECK(audit_page(page, options).findings.empty());
    options = real_options();
    options.game = "evilhack";
    CHECK(audit_page(page, options).game == "3.6.7");
}

TEST_CASE("a sort key is no part of the figure, and follows it") {
    const auto fixed_cell = [](const std::string& cell) {
        const std::string fixed = really_fixed(wiki_table_of("Potion !! Cost", {"healing || " + cell}));
        return split(fixed.substr(fixed.find("|| ") + 3), '\n').front();
    };
    CHECK(fixed_cell("<span style=\"display:none\">020</span>20") == "<span style=\"display:none\">020</span>20");
    CHECK(fixed_cell("<span style='display: none;'>100</span>100") == "<span style='display: none;'>020</span>20");
    CHECK(fixed_cell("{{sort|0100|100 zm}}") == "{{sort|0020|20 zm}}");
    CHECK(fixed_cell("data-sort-value=\"1\" | 100") == "data-sort-value=\"1\" | 20");
}

TEST_CASE("the citation of a changed figure is renewed, or left to the editor") {
    const std::string cited = "{{potion|name=healing|cost=100{{refsrc|objects.c|800|nethack=3.6.7|comment=Dear.}}}}";
    CHECK_THAT(
        really_fixed(cited),
        Catch::Matches(R"(.*cost=20\{\{refsrc\|include/objects.h\|\d+\|version=NetHack 5.0.0\|comment=Dear.\}\}\}\})"));
    const std::string current = "{{potion|name=healing|cost=100{{refsrc|include/objects.h|7|version=NetHack 5.0.0}}}}";
    CHECK(really_fixed(current) == replaced(current, "100", "20"));
    const std::string noted = "{{potion|name=healing|cost=100{{refsrc|src/shk.c|1}}}}";
    CHECK(really_fixed(noted) == replaced(noted, "100", "20"));
    CHECK_FALSE(audit_page(noted, real_options()).findings.at(0).note.empty());
}

} // namespace farlook::test
