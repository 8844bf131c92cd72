#include "model/document/cells.h"
#include "model/prices/advice.h"
#include "model/prices/generation.h"
#include "model/prices/kinds.h"
#include "model/prices/price_documents.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <algorithm>

namespace farlook::test {
namespace {

/// `what` is a class or an item line; the quotes are separated by semicolons.
prices::PriceQuestion priced(const std::string& id, const std::string& what, const std::string& quotes) {
    prices::PriceQuestion question{&game(id)};
    if (what.find(' ') == std::string::npos) {
        question.item_class = prices::parse_item_class(what);
    } else {
        question.seen = read_item_line(game(id), what);
    }
    for (const std::string& quote : split(quotes, ';')) {
        question.quotes.push_back(prices::parse_quote(quote, {}));
    }
    return question;
}

prices::Candidate candidate_named(const prices::PriceQuestion& question, const std::string& name) {
    for (const prices::Candidate& candidate : prices::identify(question).candidates) {
        if (candidate.kind->name == name) {
            return candidate;
        }
    }
    return {};
}

std::string chance_of_kind(const prices::PriceQuestion& question, const std::string& name) {
    return fraction_text(candidate_named(question, name).chance);
}

std::string advice_text(const prices::PriceQuestion& question) {
    REQUIRE(prices::identify(question).candidates.empty());
    return Phrase::list(prices::things_to_check(question)).english();
}

constexpr const char* labeled_scroll = "scroll labeled KIRJE";

} // namespace

TEST_CASE("kinds are weighed by frequency and by the chance of the surcharge") {
    // 3 * 65 and 3 * 63 at base price 80; 80 and 28 (blank paper) at base price 60.
    prices::PriceQuestion question = priced("3.6.7", "scroll", "buy 80");
    CHECK(prices::identify(question).candidates.front().kind->name == "scroll of remove curse");
    CHECK(chance_of_kind(question, "scroll of remove curse") == "65/164");
    question = priced("3.6.7", labeled_scroll, "buy 80");
    CHECK(chance_of_kind(question, "scroll of remove curse") == "195/464");
    question.known = prices::parse_known_kinds(game("3.6.7"), ItemClass::Scroll, "Remove Curse, potion of healing");
    CHECK(chance_of_kind(question, "scroll of enchant armor") == "189/269");
}

TEST_CASE("each worse deal is tied to its own thing") {
    const std::string weapon = "scroll of enchant weapon";
    CHECK(chance_of_kind(priced("3.6.7", labeled_scroll, "buy 80; buy 80 shop=2"), weapon) == "5/29");
    CHECK(chance_of_kind(priced("3.6.7", labeled_scroll, "buy 80; sell 30"), weapon) == "5/13");
    CHECK(chance_of_kind(priced("3.6.7", labeled_scroll, "sell 30; sell 30"), weapon) == "15/23");
    CHECK(chance_of_kind(priced("3.6.7", labeled_scroll, "sell 30; sell 30 shop=2"), weapon) == "45/53");
    CHECK(chance_of_kind(priced("3.4.3", labeled_scroll, "sell 30; sell 30"), weapon) == "45/53");
    CHECK(chance_of_kind(priced("3.4.3", labeled_scroll, "sell 30; sell 23"), weapon) == "1");
    CHECK_THAT(advice_text(priced("3.6.7", labeled_scroll, "sell 30; sell 23")), containing("Each quote fits alone"));
    CHECK_THAT(advice_text(priced("3.6.7", labeled_scroll, "buy 60; buy 80 shop=2")), containing("very same object"));
}

TEST_CASE("enchantment hides in the price of armor") {
    // +1 is made 101 times in 1650; boots that are usually cursed are +3 once in 1350.
    const prices::PriceQuestion question = priced("3.6.7", "jungle boots", "buy 60");
    CHECK(chance_of_kind(question, "speed boots") == "909/2749");
    CHECK(candidate_named(question, "fumble boots").enchantments == std::set{3});
    CHECK(candidate_named(question, "fumble boots").cursed_chance == Fraction(0));
    CHECK(chance_of_kind(priced("3.6.7", "+1 jungle boots", "buy 60"), "speed boots") == "1/3");
    CHECK(candidate_named(priced("3.6.7", "plate mail", "buy 620"), "plate mail").enchantments == std::set{2});
    CHECK(prices::identify(priced("3.6.7", "plate mail", "buy 670")).not_random);
    CHECK(prices::identify(priced("3.6.7", "speed boots", "buy 67")).candidates.empty());
}

TEST_CASE("curses and dangers are marked") {
    const prices::Candidate hunger = candidate_named(priced("5.0.0", "ring", "buy 100"), "ring of hunger");
    CHECK((hunger.usually_cursed && hunger.dangerous));
    CHECK(hunger.cursed_chance == fraction(9, 10));
    // Cursed at first, 1/6; or else negative (0.475 if uncursed, 0.07 if blessed) and then cursed 4 times in 5.
    CHECK(candidate_named(priced("5.0.0", "ring", "buy 100"), "ring of adornment").cursed_chance == fraction(161, 375));
    CHECK(candidate_named(priced("5.0.0", "clear potion", "buy 100"), "potion of water").cursed_chance ==
          fraction(1, 2));
    CHECK(candidate_named(priced("5.0.0", "clear potion", "buy 5"), "potion of water").cursed_chance == Fraction(0));
    CHECK(candidate_named(priced("5.0.0", "tool", "buy 50"), "magic lamp").cursed_chance == fraction(1, 4));
    CHECK(chance_of_kind(priced("5.0.0", "uncursed gray stone", "buy 1"), "flint") == "1");
}

TEST_CASE("the marked kinds exist, and the shares of all kinds sum to one") {
    const Game& release = game(GENERATE("3.4.3", "3.6.7", "5.0.0"));
    for (const std::string& name : release[Setting<Words>{"prices/dangerous"}]) {
        CHECK(release.item(name).name == name);
    }
    const prices::ItemGeneration generation(release);
    Fraction total;
    for (const ItemKind& kind : release.items()) {
        total += generation.share(kind);
    }
    CHECK(total == 1);
}

TEST_CASE("every price that the rule gives leads back to its item") {
    const std::string id = GENERATE("3.4.3", "5.0.0");
    const auto [given, circumstances] = GENERATE(table<std::string, std::string>({
        {"trade=buy; charisma=7; role=tourist; angry=yes", "charisma=7 tourist=yes angry=yes"},
        {"trade=sell", ""},
    }));
    for (const ItemKind& kind : game(id).items()) {
        if (!prices::is_identified_by_price(kind) || kind.index % 3 != 0) {
            continue;
        }
        const Answer forwards = answer("shop-price", id, "item=" + kind.name + "; " + given);
        for (const auto& [price, chance] : forwards.value("price")) {
            const std::string quote =
                (circumstances.empty() ? "sell " : "buy ") + amount_text(price) + ' ' + circumstances;
            INFO(kind.name << ": " << quote);
            CHECK(candidate_named(priced(id, kind.item_class.text(), quote), kind.name).chance > 0);
        }
    }
}

TEST_CASE("a price that nothing fits says what would explain it") {
    CHECK_THAT(advice_text(priced("3.6.7", "scroll", "buy 81")), containing("a count of 3"));
    CHECK_THAT(advice_text(priced("3.6.7", "scroll", "buy 13")), containing("Charisma 18"));
    CHECK_THAT(advice_text(priced("3.6.7", "scroll", "buy 8")), containing("other way round"));
    CHECK(chance_of_kind(priced("3.6.7", "scroll", "buy 81 count=3"), "scroll of identify") == "1");
}

TEST_CASE("what cannot be priced is refused") {
    CHECK_THROWS_AS(prices::identify(priced("slashem", "scroll", "buy 20")), Unsupported);
    CHECK_THROWS_WITH(prices::identify(priced("3.6.7", "worthless piece of red glass", "buy 20")), containing("gems"));
    CHECK_THROWS_WITH(prices::parse_quote("sel 20", {}), containing("'sell'"));
    CHECK_THROWS_WITH(prices::parse_quote("buy 20 charisma=26", {}), containing("nearest is 25"));
    CHECK_THROWS_WITH(prices::parse_item_class("scrol"), containing("'scroll'"));
}

TEST_CASE("the price table") {
    const auto row_text = [](const std::string& id, ItemClass item_class, std::size_t row) {
        const doc::Table prices = prices::price_table(game(id), item_class, {.charisma = 10});
        std::vector<std::string> cells;
        for (const doc::Cell& cell : prices.rows.at(row).cells) {
            cells.push_back(doc::plain_text(cell));
        }
        return joined(cells, " ");
    };
    CHECK(row_text("3.4.3", ItemClass::Scroll, 0) == "20 26 34 10 8 identify");
    CHECK(row_text("3.6.7", ItemClass::Scroll, 0) == "20 27 36 10 8 identify");
    CHECK(row_text("3.6.7", ItemClass::Potion, 0) == "0 7 9 0 0 water");
}

} // namespace farlook::test
