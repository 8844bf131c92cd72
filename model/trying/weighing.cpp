#include "model/trying/weighing.h"

#include "model/paste/pasted_prices.h"
#include "model/prices/kinds.h"
#include "model/reading/hero/hero.h"
#include "model/reading/hero/hero_lists.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::trying {
namespace {

/// Prices leave out a ring's bonus, which does not change them. This shares each curse status among the bonuses.
void spread_over_bonuses(const Game& game, const ItemLine& line, prices::Candidate& ring) {
    Budget budget;
    Dice dice(budget);
    const ConditionRecipe recipe(game, *ring.kind);
    const Distribution<NewCondition> made = dice.explore([&] { return new_condition(dice, recipe, 1); });
    Distribution<NewCondition> fitting;
    Fraction total;
    for (const auto& [condition, chance] : made) {
        if (line.enchantment.value_or(condition.enchantment) == condition.enchantment &&
            line.curse_status.value_or(condition.curse_status) == condition.curse_status) {
            fitting[condition] = chance;
            total += chance;
        }
    }
    if (fitting.empty() && !line.curse_status) {
        Given::refuse("item", tr("the game makes no such ring at random, so say whether it is cursed"));
    }
    for (auto& entry : fitting) {
        entry.second /= total;
    }
    if (!fitting.empty()) {
        ring.conditions = std::move(fitting);
    }
}

} // namespace

std::optional<SeenPrice> price_in_line(const ItemLine& line) {
    if (line.price) {
        return SeenPrice{.item = line, .amount = *line.price};
    }
    const bool remembered = line.buy_quote || line.sell_quote;
    return remembered ? std::optional(SeenPrice{.item = line, .kind = SeenPrice::Kind::Remembered}) : std::nullopt;
}

prices::PriceQuestion what_is_known(const Given& given, const std::optional<SeenPrice>& price) {
    const Question& question = given.question();
    const Game& game = *question.game;
    ItemLine line = given.line();
    if (question.hero) {
        narrow_by_discoveries(*question.hero, line);
    }
    prices::PriceQuestion known{.game = &game, .seen = line};
    if (std::optional<SeenPrice> seen = price ? price : price_in_line(line)) {
        Hero customer = question.hero ? *question.hero : Hero{.game = game.id()};
        customer.charisma = given.her().charisma();
        seen->item.candidates = line.candidates;
        known = price_question(game, *seen, &customer);
    }
    if (given.integer("price") > 0) {
        known.quotes.push_back({.amount = given.integer("price"), .trade = prices::parse_trade(given.text("trade"))});
    }
    for (prices::Quote& quote : known.quotes) {
        quote.customer = customer_of(given.her(), quote.customer.shopkeeper_angry);
    }
    try {
        known.known = prices::parse_known_kinds(game, line.candidates.front()->item_class, given.text("known"));
    } catch (const BadInput& error) {
        Given::refuse("known", error.phrase());
    }
    return known;
}

std::vector<prices::Candidate> weigh(const prices::PriceQuestion& known) {
    const ItemLine& line = known.seen.value();
    prices::Identification found = prices::identify(known);
    if (found.candidates.empty()) {
        prices::PriceQuestion unpriced = known;
        unpriced.quotes.clear();
        if (prices::identify(unpriced).candidates.empty()) {
            Given::refuse("known", tr("that rules out everything that it could be"));
        }
        Given::refuse("price",
                      tr("nothing that it could be has that price; check your Charisma, and that it is for one"));
    }
    if (found.not_random && (!line.curse_status || found.candidates.size() > 1)) {
        Given::refuse("item", tr("the game makes no such item at random, so Farlook cannot weigh what %1 may be; give "
                                 "its kind and curse status")
                                  .arg(in_quotes(line.text)));
    }
    for (prices::Candidate& candidate : found.candidates) {
        if (ConditionRecipe(*known.game, *candidate.kind).enchanted_ring) {
            spread_over_bonuses(*known.game, line, candidate);
        }
    }
    return std::move(found.candidates);
}

} // namespace farlook::trying
