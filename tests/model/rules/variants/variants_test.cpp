#include "model/calendar/calendar.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <array>

namespace farlook::test {
namespace {

constexpr std::array variant_ids{"slashem", "sporkhack", "unnethack", "dnethack", "notdnethack",
                                 "fiqhack", "fourk",     "xnethack",  "evilhack", "hackem"};

std::string armor_chance(const char* id, const std::string& given, const char* event) {
    return chance("enchant-armor", id, given, event);
}

std::string armor_ends(const char* id, const std::string& given) {
    return values("enchant-armor", id, given, "enchantment");
}

std::string scales_chance(const char* id, const std::string& given) {
    return chance("kill-dragon", id, given, "scales-dropped");
}

std::vector<std::string> holidays_on(const char* id, const Date& date) {
    return Calendar(game(id), Zone("UTC")).days(date, 1).front().holidays;
}

} // namespace

TEST_CASE("each variant has its own armor that is safe to +5") {
    const auto lost = [](const char* id, const std::string& given) { return armor_chance(id, given, "evaporated"); };
    for (const char* id : variant_ids) {
        INFO(id);
        CHECK(lost(id, "item=+3 plate mail") == "0");
        CHECK(lost(id, "item=+4 plate mail") == "3/4");
        CHECK(lost(id, "item=+5 elven cloak") == "0");
        CHECK(lost(id, "item=+6 elven cloak") == "5/6");
    }
    CHECK(lost("slashem", "item=+5 gauntlets of power") == "0");
    CHECK(lost("slashem", "item=+5 gauntlets of power; role=wizard") == "4/5");
    CHECK(lost("slashem", "item=+5 dark elven mithril-coat") == "4/5");
    for (const char* id : {"unnethack", "xnethack", "hackem"}) {
        CHECK(lost(id, "item=+5 fedora; role=archeologist") == "0");
    }
    CHECK(lost("evilhack", "item=+5 fedora; role=archeologist") == "4/5");
    CHECK(lost("evilhack", "item=+5 dark elven cloak; race=drow") == "0");
    CHECK(lost("evilhack", "item=+5 dark elven cloak") == "4/5");
    CHECK(lost("dnethack", "item=+5 cloak of protection") == "0");
    CHECK(lost("notdnethack", "item=+5 high-elven plate") == "0");
    CHECK(lost("dnethack", "item=+5 droven cloak") == "4/5");
    CHECK_THROWS_AS(lost("notdnethack", "item=+5 cornuthaum; race=drow; role=healer"), Unsupported);
}

TEST_CASE("variants differ in points, erodeproofing and what scales become") {
    CHECK(armor_ends("dnethack", "item=+2 speed boots; scroll=blessed") == "3: 1/3, 4: 1/3, 5: 1/3");
    CHECK(armor_ends("notdnethack", "item=+2 speed boots; scroll=blessed") == "5: 1");
    CHECK(armor_ends("xnethack", "item=+0 speed boots") == "1: 1/2, 2: 1/2");
    CHECK(armor_chance("evilhack", "item=shield of reflection; confused=yes", "erodeproofed") == "0");
    CHECK(armor_chance("hackem", "item=shield of reflection; confused=yes", "erodeproofed") == "1");
    CHECK(armor_chance("slashem", "item=+4 deep dragon scales", "became-mail") == "1/4");
    CHECK(armor_chance("unnethack", "item=magic dragon scales", "became-mail") == "1");
    for (const char* id : {"dnethack", "notdnethack"}) {
        CHECK(armor_chance(id, "item=+7 red dragon scales; confused=yes; scroll=cursed", "became-shield") == "1");
        CHECK(armor_chance(id, "item=red dragon scales; confused=yes", "became-mail") == "0");
        CHECK(armor_ends(id, "item=+7 red dragon scales; confused=yes; scroll=blessed") == "8: 1");
    }
}

TEST_CASE("the four games that meld scales all differ") {
    const std::string worn = "item=red dragon scales; suit=+2 plate mail";
    for (const char* id : {"fourk", "xnethack", "evilhack", "hackem"}) {
        INFO(id);
        CHECK(armor_chance(id, worn, "melded") == "1");
        CHECK(armor_ends(id, worn + "; scroll=blessed") == "2: 1");
        CHECK(armor_chance(id, "item=red dragon scales", "became-dragon") == "1");
    }
    CHECK(armor_chance("fourk", worn, "erodeproofed") == "1");
    CHECK(armor_chance("xnethack", worn, "erodeproofed") == "0");

    const std::string cursed = worn + "; scroll=cursed";
    CHECK(armor_ends("fourk", cursed) == "2: 1");
    CHECK(armor_ends("xnethack", cursed) == "-1: 1/3, 0: 1/3, 1: 1/3");
    CHECK(armor_ends("evilhack", cursed) == "1: 1");
    CHECK(armor_ends("hackem", cursed + "; unidentified=yes") == "1: 1");
    CHECK_THROWS_AS(armor_ends("hackem", cursed), Unsupported);
    CHECK(armor_chance("evilhack", "item=-4 red dragon scales; suit=plate mail; scroll=cursed", "evaporated") == "3/4");
    CHECK(armor_chance("evilhack", "item=red dragon scales; suit=-4 plate mail; scroll=cursed", "evaporated") == "0");

    const std::string confused = worn + "; confused=yes";
    CHECK(armor_chance("fourk", confused, "melded") == "0");
    CHECK(armor_chance("xnethack", confused, "became-dragon") == "1");
    CHECK(armor_chance("hackem", confused, "became-dragon") == "1");
    CHECK(armor_chance("hackem", confused + "; unidentified=yes", "melded") == "0");
    CHECK(armor_chance("fourk", "item=+4 red dragon scales", "became-dragon") == "1/4");
    CHECK(armor_ends("fourk", "item=red dragon scales; scroll=cursed") == "-1: 1");
    CHECK_THROWS_AS(armor_ends("3.6.7", worn), BadInput);
}

TEST_CASE("the scrolls after a melding go to the suit") {
    const std::string scales = "item=red dragon scales; ";
    CHECK(armor_ends("evilhack", scales + "suit=+2 plate mail; times=3") == "4: 1");
    CHECK(armor_chance("fourk", scales + "suit=+4 plate mail; times=2", "evaporated") == "3/4");
    CHECK(armor_chance("fourk", scales + "suit=+4 plate mail; times=2", "melded") == "1");
    CHECK(armor_ends("hackem", scales + "suit=+5 elven chain mail; times=2") == "6: 1");
    CHECK(armor_ends("xnethack", scales + "suit=+2 plate mail; times=2") == "3: 1/2, 4: 1/2");
    CHECK(armor_ends("evilhack", scales + "suit=plate mail; scroll=cursed; times=2") == "-2: 1");
    CHECK(armor_ends("fourk", scales + "scroll=cursed; times=3") == "-3: 1");
    CHECK(armor_ends("xnethack", scales + "times=3") == "0: 1");
}

TEST_CASE("some artifacts outlast overenchanting") {
    for (const char* id : {"dnethack", "notdnethack"}) {
        INFO(id);
        CHECK(armor_ends(id, "item=+5 Whisperfeet") == "6: 1");
        CHECK(armor_ends(id, "item=+6 Whisperfeet") == "0: 5/6, 7: 1/6");
        CHECK(armor_ends(id, "item=+4 Mantle of Heaven") == "0: 3/4, 5: 1/4");
        CHECK(armor_ends(id, "item=+9 Ringed Brass Armor") == "9: 8/9, 10: 1/9");
    }
    CHECK(armor_ends("notdnethack", "item=+3 kidney belt") == "4: 1");
    CHECK(armor_ends("evilhack", "item=+6 Armor of Retribution") == "6: 5/6, 7: 1/6");
    CHECK(armor_ends("evilhack", "item=+5 Hand of Vecna") == "6: 1");
    CHECK(armor_chance("evilhack", "item=+4 Dragonbane", "evaporated") == "3/4");
    CHECK(armor_chance("evilhack", "item=Dragonbane; confused=yes", "erodeproofed") == "0");
    const std::string refused = "item=red dragon scales; suit=Armor of Retribution; confused=yes";
    CHECK(armor_chance("evilhack", refused, "melded") == "0");
    CHECK(armor_chance("evilhack", refused, "became-dragon") == "0");
}

TEST_CASE("a stated material decides whether EvilHack erodeproofs") {
    CHECK(armor_chance("evilhack", "item=mithril plate mail; confused=yes", "erodeproofed") == "0");
    CHECK(armor_chance("evilhack", "item=dragonhide gloves; confused=yes", "erodeproofed") == "0");
    CHECK(armor_chance("evilhack", "item=copper plate mail; confused=yes", "erodeproofed") == "1");
    CHECK(armor_chance("evilhack", "item=iron shield of reflection; confused=yes", "erodeproofed") == "1");
}

TEST_CASE("variants' dragons have their own chances of scales") {
    for (const char* id : {"slashem", "sporkhack", "dnethack", "notdnethack", "xnethack", "evilhack", "hackem"}) {
        INFO(id);
        CHECK(scales_chance(id, "monster=red dragon") == "1/3");
        CHECK(scales_chance(id, "monster=red dragon; revived=yes") == "1/20");
        CHECK(scales_chance(id, "monster=red dragon; terrain=lava") == "0");
        CHECK(scales_chance(id, "monster=baby red dragon") == "0");
    }
    CHECK(scales_chance("unnethack", "monster=guivre") == "1/3");
    CHECK(scales_chance("unnethack", "monster=baby guivre") == "0");
    CHECK(scales_chance("unnethack", "monster=chromatic dragon") == "1/6");
    CHECK(scales_chance("notdnethack", "monster=red dragon; role=caveman") == "1/2");
    CHECK(scales_chance("notdnethack", "monster=red dragon; role=caveman; revived=yes") == "1/14");
    CHECK(scales_chance("dnethack", "monster=red dragon; role=caveman") == "1/3");
    CHECK(scales_chance("fiqhack", "monster=red dragon; revived=yes") == "1/21");
    CHECK(scales_chance("fiqhack", "monster=shimmering dragon") == "0");
    CHECK(scales_chance("evilhack", "monster=chromatic dragon") == "0");
    CHECK(scales_chance("fourk", "monster=young red dragon") == "0");
    CHECK(scales_chance("fourk", "monster=elder red dragon") == "1/2");
    CHECK(scales_chance("fourk", "monster=ancient red dragon") == "1");
    CHECK(scales_chance("fourk", "monster=ancient red dragon; revived=yes") == "1/7");
}

TEST_CASE("every death of a variant's dragon is answered, where the game has the place") {
    for (const std::string id : variant_ids) {
        INFO(id);
        const std::string dragon = id == "unnethack" ? "monster=sirrush" : "monster=red dragon";
        const auto scales = [&](const char* more) { return scales_chance(id.c_str(), dragon + "; " + more); };
        CHECK(scales("cause=disintegration") == "0");
        CHECK(scales("cause=stoning") == "0");
        CHECK(scales("terrain=pool") == "1/3");
        CHECK(scales("terrain=lava; cause=monster") == "0");
        CHECK(scales("terrain=lava") == (id == "fiqhack" || id == "fourk" ? "1/3" : "0"));
        if (id == "sporkhack" || id.ends_with("dnethack") || id == "fiqhack" || id == "fourk") {
            CHECK(scales("place=rogue") == "0");
        } else {
            CHECK_THROWS_AS(scales("place=rogue"), Unsupported);
        }
    }
}

TEST_CASE("Tiamat leaves chromatic scales in two variants") {
    CHECK(scales_chance("unnethack", "monster=Tiamat") == "1");
    CHECK(scales_chance("unnethack", "monster=Tiamat; revived=yes") == "0");
    CHECK(scales_chance("evilhack", "monster=Tiamat") == "1/3");
    CHECK(chance("kill-dragon", "evilhack", "monster=Tiamat", "corpse-left") == "0");
    CHECK_THROWS_AS(scales_chance("evilhack", "monster=Tiamat; revived=yes"), BadInput);
    CHECK_THROWS_AS(scales_chance("hackem", "monster=Tiamat"), BadInput);
}

TEST_CASE("a game without the default role uses one that it has") {
    const Scenario& scenario = *answer("kill-dragon", "fourk", "monster=red dragon").question.scenario;
    const Settings dragon{{"monster", "red dragon"}};
    CHECK(Given({&scenario, &game("fourk"), dragon}).text("role") == "archeologist");
    CHECK_FALSE(Given({&scenario, &game("fourk"), dragon}).changed("role"));
    CHECK(Given({&scenario, &game("fiqhack"), dragon}).text("role") == "valkyrie");
}

TEST_CASE("a new game's Luck says what it leaves out") {
    const auto assumptions = [](const char* id) { return answer("start-game", id, "").assumptions.size(); };
    CHECK(assumptions("slashem") == assumptions("sporkhack") + 1);
    CHECK(assumptions("fiqhack") == assumptions("sporkhack") + 1);
}

TEST_CASE("every variant keeps Friday the 13th, and a live calendar changes Luck only by the difference") {
    for (const char* id : variant_ids) {
        INFO(id);
        CHECK(values("start-game", id, "when=2026-11-13", "base-luck") == "-1: 1");
        CHECK(values("start-game", id, "when=2026-11-14; saved-when=2026-11-13; base-luck=3", "base-luck") == "4: 1");
    }
    const std::string same_friday = "when=2026-11-13; saved-when=2026-11-13; base-luck=10";
    CHECK(values("start-game", "fiqhack", same_friday, "base-luck") == "10: 1");
    CHECK(values("start-game", "slashem", same_friday, "base-luck") == "9: 1");
}

TEST_CASE("variants keep holidays, some of them movable") {
    using Names = std::vector<std::string>;
    CHECK(holidays_on("5.0.0", {2026, 10, 31}).empty());
    CHECK(holidays_on("hackem", {2026, 10, 31}) == Names{"Halloween"});
    CHECK(holidays_on("hackem", {2026, 2, 12}).empty());
    CHECK(holidays_on("sporkhack", {2026, 12, 15}).empty());
    CHECK(holidays_on("sporkhack", {2026, 12, 25}) == Names{"Christmas"});
    CHECK(holidays_on("fourk", {2026, 11, 26}) == Names{"Thanksgiving"});
    CHECK(holidays_on("xnethack", {2026, 2, 17}) == Names{"Mardi Gras"});
    CHECK(holidays_on("xnethack", {2026, 2, 18}) == Names{"Ramadan"});
    CHECK(holidays_on("xnethack", {2026, 3, 20}) == Names{"Eid al-Fitr"});
    CHECK(holidays_on("xnethack", {2026, 4, 2}) == Names{"Passover"});
    CHECK(holidays_on("xnethack", {2026, 4, 5}) == Names{"Easter"});
    CHECK(answer("start-game", "slashem", "when=2027-02-02").messages.back().message == "Happy Groundhog Day!");

    const Calendar calendar(game("xnethack"), Zone("UTC"));
    const std::vector<HolidayPeriod> december = calendar.holidays(calendar.days({2026, 12, 8}, 2));
    REQUIRE(december.size() == 1);
    CHECK(calendar.zone().text(december[0].start) == "2026-12-04T18:00+00:00");
    CHECK(calendar.zone().text(december[0].end) == "2026-12-12T18:00+00:00");
}

} // namespace farlook::test
