#include "model/paste/pasted_prices.h"

#include "model/question/pasted_sheet.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <span>

namespace farlook {
namespace {

/// She has just dropped the stack, so the pack that Farlook last saw may have it.
int size_of_stack(const SeenPrice& price, const Hero* hero) {
    std::vector<int> sizes;
    for (const HeroItem& item : hero != nullptr ? std::span(hero->inventory) : std::span<const HeroItem>()) {
        if (item.line.candidates == price.item.candidates && item.line.appearance == price.item.appearance &&
            item.line.quantity > 1) {
            sizes.push_back(item.line.quantity);
        }
    }
    if (sizes.size() != 1) {
        throw BadInput(
            tr("the offer does not say how many %1 it is for; offer just one").arg(in_quotes(price.item.text)));
    }
    return sizes.front();
}

/// The highest and the lowest of a range were for different objects, so each rules kinds out on its own.
void add_remembered(prices::PriceQuestion& question, ItemLine& seen, const std::optional<PriceRange>& range,
                    prices::Quote quote) {
    if (!range) {
        return;
    }
    if (range->high != range->low) {
        quote.amount = range->high;
        const auto fitting = prices::identify({question.game, {quote}, ItemClass::None, seen}).candidates;
        if (!fitting.empty()) {
            std::erase_if(seen.candidates, [&](const ItemKind* kind) {
                return std::none_of(fitting.begin(), fitting.end(),
                                    [&](const prices::Candidate& one) { return one.kind == kind; });
            });
        }
    }
    quote.amount = range->low;
    question.quotes.push_back(std::move(quote));
}

} // namespace

prices::PriceQuestion price_question(const Game& game, const SeenPrice& price, const Hero* hero) {
    using Kind = SeenPrice::Kind;
    if (price.kind == Kind::AllHeHas) {
        throw BadInput(tr("the shopkeeper is short of money, so this offer tells nothing of the item"));
    }
    if (price.kind == Kind::WithContents) {
        throw BadInput(tr("this price includes the contents, so it tells nothing of the container"));
    }
    prices::PriceQuestion question{&game};
    ItemLine seen = price.item;
    prices::Quote quote{.amount = price.amount,
                        .customer = hero != nullptr ? customer_of(character_of(game, *hero)) : Customer()};
    if (price.kind == Kind::Remembered) {
        add_remembered(question, seen, price.item.buy_quote, quote);
        quote.trade = Trade::Sell;
        add_remembered(question, seen, price.item.sell_quote, quote);
    } else {
        quote.trade = price.kind == Kind::Offered ? Trade::Sell : Trade::Buy;
        quote.count = price.count ? *price.count : size_of_stack(price, hero);
        quote.customer.shopkeeper_angry = price.kind == Kind::AskedInAnger;
        question.quotes.push_back(std::move(quote));
    }
    question.seen = std::move(seen);
    return question;
}

} // namespace farlook
