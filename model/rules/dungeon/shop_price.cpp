#include "model/mechanics/shop.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"

namespace farlook::rules {
namespace {

bool is_identified(const Given& given, const Possession& item) {
    if (given.typed("identified") || !given.question().hero) {
        return given.flag("identified");
    }
    return (item.letter != '\0' && item.identified) || given.her().knows(*item.kind);
}

class ShopPrice {
public:
    ShopPrice(const Game& game, const Given& given)
        : shop_(game),
          item_(given.item()),
          customer_(customer_of(given.her(), given.flag("angry"))),
          trade_(given.is("trade", "buy") ? Trade::Buy : Trade::Sell),
          may_be_worse_(!is_identified(given, item_) && Shop::may_get_worse_deal(*item_.kind, trade_)) {
        if (const Phrase excluded = Shop::exclusion(item_); !excluded.empty()) {
            Given::refuse("item",
                          tr("Farlook does not price %1; try an item such as 'scroll of identify'").arg(excluded));
        }
        if (item_.holds_more || !item_.contents.empty()) {
            Given::refuse(
                "item",
                tr("what it holds is priced with it; ask about each thing, and '%1' alone").arg(item_.kind->name));
        }
        if (trade_ == Trade::Sell && customer_.shopkeeper_angry) {
            Given::refuse("angry", tr("the anger surcharge applies only to buying; give trade=buy or angry=no"));
        }
    }

    Outcome operator()(Dice& dice) const {
        dice.note({tr("The item is worth %1").arg(Shop::worth(item_)), "shop-price/worth"});
        if (item_.quantity > 1) {
            dice.assume(tr("The price is for the whole stack."));
        }
        const bool worse = trade_ == Trade::Buy ? surcharged(dice) : offered_less(dice);
        return Outcome().set("price", shop_.price(item_, trade_, customer_, worse));
    }

private:
    bool surcharged(Dice& dice) const {
        if (customer_.easy_mark) {
            dice.note({tr("Tourists and dunces pay a third more"), "shop-price/easy-mark"});
        }
        dice.note({tr("Charisma changes the price, unless it is 11 to 15"), "shop-price/charisma"});
        if (customer_.shopkeeper_angry) {
            dice.note({tr("An angry shopkeeper adds a third"), "shop-price/angry"});
        }
        return may_be_worse_ && dice.one_in(Shop::worse_deal_one_in,
                                            {tr("This object costs a third more in every shop, until identified"),
                                             "shop-price/surcharge"});
    }

    bool offered_less(Dice& dice) const {
        dice.note({tr("Shopkeepers offer half, or a third to tourists and dunces"), "shop-price/offer"});
        const Phrase label = shop_.low_offer_is_tied_to_shopkeeper()
                                 ? tr("This shopkeeper offers a quarter less for everything unidentified")
                                 : tr("This one offer is a quarter less");
        return may_be_worse_ && dice.one_in(Shop::worse_deal_one_in, {label, "shop-price/low-offer"});
    }

    Shop shop_;
    Possession item_;
    Customer customer_;
    Trade trade_;
    bool may_be_worse_;
};

Phrase price_headline(const Answer& answer, const Given& given) {
    const Phrase clause = given.is("trade", "buy") ? tr("it costs %1 gold") : tr("you are offered %1 gold");
    std::vector<Phrase> sentences;
    for (const auto& [price, chance] : answer.value("price")) {
        sentences.push_back(chance_sentence(clause.arg(std::get<long>(price)), chance));
    }
    return Phrase::list(std::move(sentences), " ");
}

} // namespace

Scenario shop_price() {
    const auto is_priced = [](const ItemKind& kind) { return Shop::exclusion({&kind}).empty(); };
    return {.name = "shop-price",
            .activity = Activity::Getting,
            .question = tr("What does a shopkeeper ask for this item, or offer for it?"),
            .keywords = {"shop price", "buy", "sell", "surcharge", "charisma", "price identification"},
            .parameters = {parameter::item("item", tr("Item"), is_priced).required("scroll of identify"),
                           parameter::choice("trade", tr("Trade"), {"buy", "sell"}), parameter::attribute("charisma"),
                           parameter::flag("identified", tr("Identified")), parameter::role(),
                           parameter::experience_level().folded(), parameter::wearing().folded(),
                           parameter::hero("hunger").folded(),
                           parameter::flag("angry", tr("The shopkeeper is angry")).folded()},
            .headline = price_headline,
            .values = {{"price", tr("price")}},
            .assumptions = {tr("You have seen the item, and any container is empty."),
                            tr("The shop deals in the item, has not been robbed and has the cash.")},
            .rule = make_rule<ShopPrice>};
}

} // namespace farlook::rules
