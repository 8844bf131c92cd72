#include "model/document/cells.h"
#include "model/hero/water/drowning.h"
#include "model/hero/water/fall_in.h"
#include "model/hero/water/precautions.h"
#include "model/hero/water/ways_across.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

/// An ordinary hero at Luck 0. Each ">" before a line puts it one container deeper.
Hero hero_with(const std::string& id, const std::vector<std::string>& lines) {
    Hero hero{.game = id,
              .role = "valkyrie",
              .experience_level = 10,
              .strength = 12,
              .dexterity = 12,
              .constitution = 12,
              .hit_points = 21,
              .energy = 40,
              .luck = 0};
    hero.intrinsics.emplace();
    hero.conditions.emplace();
    for (std::string_view line : lines) {
        std::vector<HeroItem>* level = &hero.inventory;
        for (; line.starts_with('>'); line.remove_prefix(1)) {
            level = &level->back().contents;
        }
        level->push_back({read_item_line(game(id), line)});
    }
    return hero;
}

std::string range_text(const Range& range) {
    return fraction_text(range.low) + (range.low == range.high ? "" : ".." + fraction_text(range.high));
}

std::string drowning(const Hero& hero, bool has_shore) {
    return range_text(drowning_odds({game(hero.game), hero}, {"moat"}, has_shore).of_drowning());
}

/// "risky 9/10", from the first row of that way.
std::string way(const Hero& hero, const std::string& key, const Site& site = {"moat"}) {
    for (const doc::Block& block : ways_across_document(game(hero.game), hero, site).blocks) {
        const auto* table = std::get_if<doc::Table>(&block);
        for (const doc::Row& row : table == nullptr ? std::vector<doc::Row>() : table->rows) {
            if (doc::plain_text(row.cells[1].value) == key) {
                const auto low = doc::numeric_value(row.cells[2].value);
                return doc::plain_text(row.cells[0].value) +
                       (low ? " " + range_text({*low, *doc::numeric_value(row.cells[3].value)}) : "");
            }
        }
    }
    return "absent";
}

TEST_CASE("things in one bag share the chance that it leaks") {
    const Hero hero = hero_with("3.6.7", {"cursed oilskin sack", ">scroll of light", ">potion of speed"});
    const WetPack pack = wet_pack(game("3.6.7"), hero);
    CHECK(range_text(pack.stacks[0].leak) == "1/3");
    CHECK(range_text(pack.stacks[0].contents[0].harm) == "1/4");
    CHECK(range_text(pack.expected) == "1/2");
    // 1/3 * (1 - 1/16), where independent fates would give 7/16.
    CHECK(range_text(pack.any_harm) == "5/16");
}

TEST_CASE("every container round an item must leak") {
    const Hero hero = hero_with(
        "5.0.0", {"cursed oilskin sack", ">cursed chest", ">>scroll of light", ">greased sack", ">>scroll of light"});
    const WetPack pack = wet_pack(game("5.0.0"), hero);
    CHECK(range_text(pack.stacks[0].contents[0].contents[0].harm) == "1/12");
    CHECK(range_text(pack.stacks[0].contents[1].expected) == "0");
}

TEST_CASE("what is unknown about the pack gives a range") {
    Hero hero = hero_with("3.4.3", {"oilskin sack", ">scroll of light", "uncursed bag", ">scroll labeled KERNOD WEL",
                                    "long sword", "chain mail (being worn)", "uncursed oilskin cloak (being worn)",
                                    "skeleton key"});
    const WetPack pack = wet_pack(game("3.4.3"), hero);
    CHECK(range_text(pack.stacks[0].expected) == "0..1/4");
    CHECK(range_text(pack.stacks[1].expected) == "0..3/4");
    CHECK(range_text(pack.stacks[2].harm) == "9/16..3/4");
    CHECK(range_text(pack.stacks[3].harm) == "0");
    CHECK(range_text(pack.stacks[5].harm) == "0");
    hero = hero_with("3.4.3", {"scroll of light"});
    hero.luck.reset();
    CHECK(range_text(wet_pack(game("3.4.3"), hero).any_harm) == "1/10..1");
}

TEST_CASE("the most helpful precaution comes first, and uses what the hero has") {
    const Hero hero = hero_with("3.6.7", {"uncursed bag of holding", ">scroll of light", ">potion of speed",
                                          "uncursed oilskin sack", "scroll of fire"});
    const auto found = precautions(hero, wet_pack(game("3.6.7"), hero));
    REQUIRE(found.size() == 3);
    CHECK(found[0].advice.english() == "Put uncursed bag of holding in uncursed oilskin sack");
    CHECK(range_text(found[0].saved) == "3/2");
    CHECK(found[1].lacking.english() == "a can of grease");
    CHECK(range_text(found[2].saved) == "3/4");
}

TEST_CASE("a bag is never put into a bag of holding") {
    const Hero hero =
        hero_with("3.6.7", {"uncursed bag of holding", ">scroll of light", "blessed greased bag of holding"});
    CHECK(precautions(hero, wet_pack(game("3.6.7"), hero))[0].advice.english() ==
          "Put uncursed bag of holding in an oilskin sack");
}

TEST_CASE("the chance of drowning spans what is unknown about the hero") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(drowning(hero_with(id, {"plate mail (being worn)"}), true) == "0");
    CHECK(drowning(hero_with(id, {"plate mail (being worn)"}), false) == "1");
    Hero with_stones = hero_with(id, {"plate mail (being worn)", "chain mail", "2 gray stones"});
    // Were they loadstones, the status line would show it.
    CHECK(drowning(with_stones, true) == "0");
    with_stones.conditions.reset();
    CHECK(drowning(with_stones, true) == "0..1");
    CHECK(drowning(hero_with(id, {"plate mail (being worn)", "2 uncursed gray stones"}), true) == "0");
    CHECK(drowning(hero_with(id, {"oval amulet (being worn)"}), false) == "0..1");
    CHECK(drowning(hero_with(id, {"amulet of life saving (being worn)"}), false) == "0");
    CHECK(drowning(hero_with(id, {"sack", ">amulet of magical breathing"}), false) == "1");
    Hero teleporter = hero_with(id, {"ring of teleportation (on left hand)"});
    teleporter.experience_level = 12;
    CHECK(drowning(teleporter, false) == "1/3");
    teleporter.luck.reset();
    CHECK(drowning(teleporter, false) == "0..1");
}

TEST_CASE("the status lines tell the weight of a bag that is not listed") {
    Hero hero = hero_with("3.6.7", {"uncursed sack"});
    CHECK_FALSE(drowning_odds({game("3.6.7"), hero}, {}, true).worst.contains("dropped-gear"));
    hero.conditions = {"burdened"};
    CHECK_FALSE(drowning_odds({game("3.6.7"), hero}, {}, true).worst.contains("dropped-gear"));
    hero.conditions = {"stressed"};
    CHECK(drowning_odds({game("3.6.7"), hero}, {}, true).best.contains("dropped-gear"));
}

TEST_CASE("punishment and wounded legs lower what a hero can climb out with") {
    Hero hero = hero_with("5.0.0", {"uncursed plate mail (being worn)", "cursed loadstone"});
    CHECK(drowning(hero, true) == "0");
    hero.conditions = {"punished"};
    CHECK(drowning(hero, true) == "1");
    hero.conditions = {"wounded legs"};
    CHECK(drowning(hero, true) == "1");
}

TEST_CASE("a Priest's unmarked sack is uncursed") {
    Hero hero = hero_with("5.0.0", {"oilskin sack", ">scroll of light"});
    hero.role = "priest";
    const auto losses = std::get<doc::Paragraph>(fall_in_document(game("5.0.0"), hero, {}).blocks.at(2));
    CHECK_THAT(doc::plain_text(losses.content), containing("harms nothing"));
}

TEST_CASE("ways are sorted by what the hero has") {
    const Hero hero = hero_with("3.6.7", {"sack", ">uncursed ring of levitation", "wand of cold (0:0)", "fire horn",
                                          "blessed scroll of earth", "uncursed jumping boots", "oval amulet",
                                          "cursed low boots (being worn)", "bullwhip", "pick-axe"});
    CHECK(way(hero, "levitate") == "possible-now 1");
    CHECK(way(hero, "freeze") == "missing-something 1");
    CHECK(way(hero, "evaporate") == "useless-here");
    CHECK(way(hero, "evaporate", {"pool"}) == "risky 1");
    CHECK(way(hero, "fill") == "risky 9/10");
    CHECK(way(hero, "fill", {"lava"}) == "risky 1/10");
    CHECK(way(hero, "jump") == "missing-something");
    CHECK(way(hero, "go-through") == "missing-something 1");
    CHECK(way(hero, "whip") == "missing-something");
    CHECK(way(hero, "fill-and-dig") == "risky 9/80..9/10");
    CHECK(way(hero, "crawl", {"lava"}) == "absent");
}

TEST_CASE("ways differ by release and place") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    Hero hero = hero_with(id, {"ring of levitation (on left hand)", "bullwhip", "uncursed scroll of teleportation"});
    hero.dexterity = 15;
    CHECK(way(hero, "whip") == (id == "5.0.0" ? "useless-here" : "risky 1/6"));
    CHECK(way(hero, "levitate", {"water", "plane-of-water"}) == (id == "3.4.3" ? "possible-now 1" : "useless-here"));
    CHECK(way(hero, "teleport") == "risky");
    CHECK(way(hero, "teleport", {"moat", "medusa"}) == "useless-here");
    hero.intrinsics = {"teleport control"};
    CHECK(way(hero, "teleport") == "possible-now");
}

TEST_CASE("a ring cannot go on under cursed gloves") {
    const auto levitating = [](const std::string& in_use) {
        return way(hero_with("3.6.7", {"uncursed ring of levitation", in_use}), "levitate");
    };
    CHECK(levitating("cursed leather gloves (being worn)") == "missing-something 1");
    CHECK(levitating("leather gloves (being worn)") == "risky 1");
    CHECK(levitating("cursed long sword (weapon in hand)") == "possible-now 1");
    CHECK(levitating("cursed two-handed sword (weapon in hands)") == "missing-something 1");
}

TEST_CASE("a known spell teleports a hero who is too inexperienced to do it at will") {
    Hero hero = hero_with("3.6.7", {});
    hero.role = "wizard";
    hero.experience_level = 7;
    hero.intelligence = 25;
    hero.intrinsics = {"teleportitis", "teleport control"};
    CHECK(drowning(hero, false) == "1");
    hero.spells = {{.name = "teleport away"}};
    // A base chance of 137 - 131, and a penalty of 1.
    CHECK(drowning(hero, false) == "47/50");
    CHECK(way(hero, "teleport") == "risky");
}

TEST_CASE("boots on a line that was cut short may be worn") {
    Hero hero = hero_with("3.6.7", {"water walking boots"});
    hero.inventory[0].line.use_unknown = true;
    CHECK(drowning(hero, false) == "0..1");
}

TEST_CASE("a rider's odds are not guessed") {
    Hero hero = hero_with("5.0.0", {});
    hero.conditions = {"riding"};
    const auto verdict = std::get<doc::Paragraph>(fall_in_document(game("5.0.0"), hero, {}).blocks.at(0));
    CHECK_THAT(doc::plain_text(verdict.content), containing("does not know what becomes of a rider"));
}

TEST_CASE("only fireproof boots are a way over lava") {
    CHECK(way(hero_with("3.6.7", {"water walking boots (being worn)"}), "water-walk", {"lava"}) ==
          "missing-something 3527/7776");
    CHECK(way(hero_with("3.6.7", {"fireproof water walking boots"}), "water-walk", {"lava"}) == "risky 3527/7776");
}

TEST_CASE("an unknown hero gets both documents everywhere, with every way cited") {
    const Game& release = game(GENERATE("3.4.3", "3.6.7", "5.0.0"));
    const Hero hero{.game = release.id()};
    for (const auto& [terrain, place] : {std::pair{"pool", ""}, {"lava", ""}, {"", "Medusa"}, {"", "plane of water"}}) {
        const Site site = hero_site(release, hero, terrain, place);
        const auto ways = std::get<doc::Table>(ways_across_document(release, hero, site).blocks.at(1));
        CHECK(ways.rows.size() >= 10);
        for (const doc::Row& row : ways.rows) {
            CHECK_FALSE(row.sources.empty());
        }
        if (!site.is("lava")) {
            const auto verdict = std::get<doc::Paragraph>(fall_in_document(release, hero, site).blocks.at(0));
            CHECK_THAT(doc::plain_text(verdict.content), containing("0% beside free land, and 100% with none"));
        }
    }
}

TEST_CASE("an unknown site or game is refused") {
    CHECK_THROWS_WITH(hero_site(game("5.0.0"), {}, "mote", ""), containing("did you mean 'moat'"));
    CHECK_THROWS_AS(hero_site(game("3.6.7"), {}, "water", ""), BadInput);
    CHECK_THROWS_AS(fall_in_document(game("dnethack"), {}, {}), Unsupported);
    CHECK_THROWS_AS(ways_across_document(game("dnethack"), {}, {}), Unsupported);
}

TEST_CASE("the site is the Plane of Water for a hero who is there") {
    Hero hero;
    hero.plane = "water";
    CHECK(hero_site(game("3.6.7"), hero, "", "").on_plane_of_water());
    CHECK(hero_site(game("3.6.7"), hero, "moat", "").place == "ordinary");
}

} // namespace
} // namespace farlook::test
