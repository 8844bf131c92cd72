#include "model/pages/searching/asked_price.h"

#include "model/pages/searching/words.h"
#include "model/pages/spelling.h"
#include "model/prices/kinds.h"
#include "model/prices/price_documents.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::pages {

std::string AskedPrice::name() const {
    return (item_class == ItemClass::None ? "item" : std::string(spelling(item_class))) +
           (trade == Trade::Sell ? " sell price " : " price ") + std::to_string(amount);
}

doc::Document AskedPrice::page(const Game& game) const {
    const prices::PriceQuestion question{&game, {{.amount = amount, .trade = trade}}, item_class};
    return prices::identification_document(question, prices::identify(question));
}

std::optional<AskedPrice> read_asked_price(std::string_view text) {
    static const std::set<std::string_view> of_money{
        "price", "prices", "priced", "cost", "costs",      "costing", "base",   "buy",   "zm",   "zorkmid", "zorkmids",
        "gold",  "gp",     "shop",   "item", "shopkeeper", "pay",     "quoted", "wants", "asks", "asking"};
    static const std::set<std::string_view> of_selling{"sell",  "sells",  "selling", "sold",
                                                       "offer", "offers", "offered"};
    static const std::set<std::string_view> of_armor{"boots", "shoes",  "cloak",     "helm",  "helmet",
                                                     "hat",   "gloves", "gauntlets", "shield"};
    const std::string plain = plain_spelling(replaced(text, ",", ""));
    AskedPrice asked;
    bool is_about_money = false;
    bool has_other_words = false;
    for (std::string_view word : without_stop_words(plain)) {
        const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
        if (digits > 0 && asked.amount == 0) {
            asked.amount = parse_integer(word.substr(0, digits)).value_or(0);
            word.remove_prefix(digits);
        }
        const auto named = std::ranges::find_if(prices::priced_classes(), [word](ItemClass item_class) {
            return have_same_stem(word, spelling(item_class)) ||
                   (item_class == ItemClass::Spellbook && have_same_stem(word, "book"));
        });
        if (named != prices::priced_classes().end()) {
            asked.item_class = *named;
        } else if (of_armor.contains(word)) {
            asked.item_class = ItemClass::Armor;
        } else if (of_money.contains(word) || of_selling.contains(word)) {
            is_about_money = true;
            asked.trade = of_selling.contains(word) ? Trade::Sell : asked.trade;
        } else {
            has_other_words = has_other_words || !word.empty();
        }
    }
    // A whole sentence asks for a price only if it speaks both of money and of a class of item.
    if (has_other_words && (!is_about_money || asked.item_class == ItemClass::None)) {
        return std::nullopt;
    }
    // "+3 armor" is an enchantment.
    const bool is_price =
        asked.amount > 0 && asked.amount <= prices::highest_amount &&
        (is_about_money || (asked.item_class != ItemClass::None && text.find('+') == std::string_view::npos));
    return is_price ? std::optional(asked) : std::nullopt;
}

} // namespace farlook::pages
