#include "model/mechanics/shop.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> rounds_once{"shop-price/rounds-once"};
constexpr Setting<bool> low_offer_tied_to_shopkeeper{"shop-price/low-offer-tied-to-shopkeeper"};
} // namespace farlook::setting

namespace farlook {
namespace {

struct PriceRatio {
    long times = 1;
    long over = 1;
};

PriceRatio charisma_price_ratio(int charisma) {
    constexpr std::pair<int, PriceRatio> from_charisma[]{{19, {1, 2}}, {18, {2, 3}}, {16, {3, 4}},
                                                         {11, {1, 1}}, {8, {4, 3}},  {6, {3, 2}}};
    for (const auto& [least, ratio] : from_charisma) {
        if (charisma >= least) {
            return ratio;
        }
    }
    return {2, 1};
}

long rounded_price(long amount, long divisor) {
    return (amount * 10 / divisor + 5) / 10;
}

/// Games that round at each step drop the fraction of the change, except that halving drops that of the result.
long stepped_price(long amount, PriceRatio ratio) {
    return ratio.over == 2 * ratio.times ? amount / 2 : amount + amount * (ratio.times - ratio.over) / ratio.over;
}

} // namespace

Customer customer_of(const Character& her, bool shopkeeper_angry) {
    const bool shirt_shows =
        her.worn(Slot::Shirt) != nullptr && her.worn(Slot::Suit) == nullptr && her.worn(Slot::Cloak) == nullptr;
    const int hunger = static_cast<int>(her.hunger()) - static_cast<int>(Hunger::Satiated);
    return {her.charisma(), (her.role_is("tourist") && her.level() < 15) || shirt_shows || her.wears("dunce cap"),
            shopkeeper_angry, std::max(hunger, 1)};
}

Shop::Shop(const Game& game)
    : rounds_once_(game[setting::rounds_once]), tied_to_shopkeeper_(game[setting::low_offer_tied_to_shopkeeper]) {}

Phrase Shop::exclusion(const Item& item) {
    const ItemKind& kind = *item.kind;
    if (item.artifact != nullptr) {
        return tr("artifacts");
    }
    if (kind.item_class == ItemClass::Coin) {
        return tr("coins");
    }
    if (kind.item_class == ItemClass::Gem && kind.material != Material::Mineral) {
        return tr("gems and glass");
    }
    if (item.is("corpse") || item.is("egg") || item.is("tin") || kind.name.starts_with("glob of")) {
        return tr("corpses, eggs, tins and globs");
    }
    return item.partly_used || (item.lit && kind.name.ends_with("candle")) ? tr("partly used items") : Phrase();
}

long Shop::worth(const Item& item) {
    const ItemKind& kind = *item.kind;
    if (kind.item_class == ItemClass::Armor || kind.item_class == ItemClass::Weapon) {
        return kind.price + 10L * std::max(item.enchantment, 0);
    }
    const bool cancelled = kind.item_class == ItemClass::Wand && item.charges == -1;
    const bool plain_water = item.curse_status == CurseStatus::Uncursed && item.is("potion of water");
    return cancelled || plain_water ? 0 : kind.price;
}

bool Shop::may_get_worse_deal(const ItemKind& kind, Trade trade) {
    return !kind.unidentified_name.empty() && (trade == Trade::Buy || kind.item_class != ItemClass::Gem);
}

long Shop::price(const Item& item, Trade trade, const Customer& customer, bool worse_deal) const {
    if (trade == Trade::Buy) {
        return asked(worth(item) * (item.kind->item_class == ItemClass::Food ? customer.food_markup : 1), customer,
                     worse_deal) *
               item.quantity;
    }
    const bool unwanted = item.kind->item_class == ItemClass::Ball || item.kind->item_class == ItemClass::Chain;
    return unwanted ? 0 : offered(worth(item) * item.quantity, customer, worse_deal);
}

long Shop::asked(long worth, const Customer& customer, bool surcharge) const {
    constexpr PriceRatio a_third_more{4, 3};
    long amount = worth == 0 ? 5 : worth;
    long divisor = 1;
    for (const PriceRatio ratio :
         {surcharge ? a_third_more : PriceRatio(), customer.easy_mark ? a_third_more : PriceRatio(),
          charisma_price_ratio(customer.charisma)}) {
        amount = rounds_once_ ? amount * ratio.times : stepped_price(amount, ratio);
        divisor *= rounds_once_ ? ratio.over : 1;
    }
    amount = std::max(rounded_price(amount, divisor), 1L);
    return customer.shopkeeper_angry ? amount + (amount + 2) / 3 : amount;
}

long Shop::offered(long worth, const Customer& customer, bool low) const {
    const long divisor = customer.easy_mark ? 3 : 2;
    if (!rounds_once_) {
        return stepped_price(worth / divisor, low ? PriceRatio{3, 4} : PriceRatio());
    }
    if (worth == 0) {
        return 0;
    }
    return std::max(low ? rounded_price(worth * 3, divisor * 4) : rounded_price(worth, divisor), 1L);
}

} // namespace farlook
