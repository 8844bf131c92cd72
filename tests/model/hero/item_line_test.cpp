#include "model/hero/hero_document.h"
#include "model/reading/items/item_line.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <fstream>
#include <nlohmann/json.hpp>

namespace farlook::test {
namespace {

ItemLine line_in(const char* id, const std::string& text) {
    return read_item_line(game(id), text);
}

nlohmann::json reading_json(const ItemLine& line) {
    nlohmann::json json;
    for (const doc::Fact& fact : item_line_facts(line)) {
        const doc::Value& value = fact.cell.value;
        json[fact.key] = nullptr;
        if (const auto* text = std::get_if<std::string>(&value)) {
            json[fact.key] = *text;
        } else if (const auto* number = std::get_if<long>(&value)) {
            json[fact.key] = *number;
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            json[fact.key] = *flag;
        }
    }
    return json;
}

} // namespace

TEST_CASE("lines that the games printed are read rightly") {
    std::ifstream file(source_path("tests/inputs/item-lines.jsonl"));
    int count = 0;
    for (std::string text; std::getline(file, text); ++count) {
        INFO(text);
        const auto sample = nlohmann::json::parse(text);
        const auto reading = reading_json(read_item_line(game(sample["game"]), sample["line"].get<std::string>()));
        for (const auto& [key, value] : sample["reading"].items()) {
            CHECK(reading.at(key) == value);
        }
    }
    CHECK(count > 300);
}

TEST_CASE("a reading shows a variant's material and melded scales") {
    const auto reading = reading_json(read_item_line(game("xnethack"), "a red-scaled mithril plate mail"));
    CHECK(reading.at("material") == "mithril");
    CHECK(reading.at("scales") == "red dragon scales");
    CHECK(reading_json(read_item_line(game("xnethack"), "a plate mail")).at("material").is_null());
}

TEST_CASE("every item of every game is read back from its text and its appearance") {
    for (const Game* each : knowledge().games()) {
        for (const ItemKind& kind : each->items()) {
            INFO(each->id() << ": " << kind.name);
            const Item item{.kind = each->find_item(kind.name),
                            .quantity = 2,
                            .curse_status = CurseStatus::Cursed,
                            .enchantment = takes_enchantment(kind) ? -2 : 0,
                            .erosion = 2,
                            .greased = true,
                            .wielded = true};
            CHECK((parse_item(*each, item_text(item)) == item));
            if (each->info().official && !kind.unidentified_name.empty() && !each->find_item(kind.unidentified_name)) {
                const auto candidates = read_item_line(*each, kind.unidentified_name).candidates;
                CHECK(std::count(candidates.begin(), candidates.end(), &kind) == 1);
            }
        }
    }
}

TEST_CASE("names come in many shapes") {
    const auto [text, name] = GENERATE(table<std::string, std::string>({
        {"3 knives", "knife"},
        {"2 worm teeth", "worm tooth"},
        {"2 eucalyptus leaves", "eucalyptus leaf"},
        {"2 fortune cookies", "fortune cookie"},
        {"2 rubies", "ruby"},
        {"4 flint stones", "flint"},
        {"2 potions of sake", "potion of booze"},
        {"a pair of yugake", "leather gloves"},
        {"a pair of lenses (being worn)", "lenses"},
        {"a very large glob of gray ooze", "glob of gray ooze"},
        {"a very heavy iron ball (chained to you)", "heavy iron ball"},
        {"an empty uncursed trapped locked large box", "large box"},
        {"the Candelabrum of Invocation (7 of 7 candles, lit)", "Candelabrum of Invocation"},
        {"a T-shirt with text \"I, for one\" (being worn)", "T-shirt"},
        {"an aklys (tethered to right hand)", "aklys"},
        {"a) 2 crude daggers", "orcish dagger"},
        {"red DSM", "red dragon scale mail"},
        {"?genocide", "scroll of genocide"},
        {"enchant armor", "scroll of enchant armor"},
        {"PYEC", "credit card"},
    }));
    CHECK(parse_item(game("5.0.0"), text).kind->name == name);
}

TEST_CASE("an item tells its monster and its artifact") {
    CHECK(line_in("3.6.7", "Medusa's partly eaten corpse").species->name == "Medusa");
    CHECK(line_in("3.6.7", "the Wizard of Yendor's uncursed corpse").curse_status == CurseStatus::Uncursed);
    CHECK(line_in("3.6.7", "2 tins of pickled newt meat").species->name == "newt");
    CHECK(line_in("3.4.3", "2 cockatrice eggs (laid by you)").species->name == "cockatrice");
    CHECK(line_in("5.0.0", "a historic statue of an Uruk-hai").species->name == "Uruk-hai");
    CHECK(line_in("3.6.7", "a runed broadsword named Stormbringer").kind()->name == "runesword");
    CHECK(line_in("3.6.7", "a dagger named Excalibur").artifact == nullptr);
}

TEST_CASE("what a line leaves open stays open") {
    CHECK(line_in("3.6.7", "a gray stone").candidates.size() == 4);
    CHECK(line_in("3.6.7", "a helmet called warm").candidates.size() > 4);
    CHECK(line_in("3.6.7", "a +2 ruby ring").candidates.size() == 6);
    CHECK(line_in("3.6.7", "a bag containing 2 items").candidates.size() == 3);
    CHECK(line_in("3.6.7", "a koto").candidates.size() == 1);
    CHECK(line_in("5.0.0", "a koto").candidates.size() == 2);
    CHECK_FALSE(line_in("3.6.7", "a - a +0 robe").evident_curse_status());
    CHECK(line_in("3.6.7", "a - a +0 mace").evident_curse_status() == CurseStatus::Uncursed);
    CHECK_THROWS_WITH(parse_item(game("3.6.7"), "lamp"), containing("'magic lamp'"));
}

TEST_CASE("notes and prices") {
    const ItemLine quoted = line_in("5.0.0", "c - 2 ruby potions called hot named a, b {buy 100-133 sell 50}");
    CHECK((quoted.buy_quote == PriceRange{100, 133}));
    CHECK((quoted.sell_quote == PriceRange{50, 50}));
    CHECK(quoted.called == "hot");
    CHECK(quoted.named == "a, b");
    CHECK(line_in("3.4.3", "2 ruby potions, price 200 zorkmids each.").price == 200);
    CHECK_FALSE(line_in("3.6.7", "a sack containing 2 items (unpaid, 300 zorkmids)").price);
    CHECK_FALSE(line_in("3.6.7", "a wand of fire named (0:3)").charges);
    CHECK_FALSE(line_in("3.6.7", "a dagger (alternate weapon; not wielded)").wielded);
    CHECK(split_item_list("robe (unpaid, 50 zorkmids), BoH,").size() == 2);
}

TEST_CASE("a bad line says what is wrong") {
    CHECK_THROWS_WITH(line_in("3.6.7", "+2 long swrod"), containing("'long sword'"));
    CHECK_THROWS_WITH(line_in("3.6.7", "lizzard corpse"), containing("'lizard'"));
    for (const char* text :
         {"", "blessed", "gold dragon scales", "blessed cursed mace", "+1 +2 mace", "0 darts", "+3 apple", "mace (0:3)",
          "wand of fire (9:1)", "99999999999999999999 darts", "cursed holy water", "mace (shiny)"}) {
        INFO(text);
        CHECK_THROWS_AS(line_in("3.6.7", text), BadInput);
    }
    CHECK_THROWS_AS(line_in("3.6.7", "mace named " + std::string(longest_item_line, 'x')), BadInput);
}

} // namespace farlook::test
