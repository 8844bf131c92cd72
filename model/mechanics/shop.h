#pragma once

#include "model/character/character.h"
#include "model/text/phrase.h"

#include <string>
#include <vector>

namespace farlook {

/// As the hero sees it.
enum class Trade { Buy, Sell };

struct Customer {
    int charisma = 12;
    bool easy_mark = false;        ///< A novice Tourist, or anyone in a dunce cap or an uncovered shirt.
    bool shopkeeper_angry = false; ///< Matters only when buying.

    int food_markup = 1; ///< A shopkeeper asks more for food from the hungry.

    bool operator==(const Customer&) const = default;
};

Customer customer_of(const Character& her, bool shopkeeper_angry = false);

/// What shopkeepers ask and offer. The what-if question runs this forwards and price identification backwards.
class Shop {
public:
    /// One time in so many, an unidentified item is dearer to buy, or fetches less.
    static constexpr long worse_deal_one_in = 4;

    explicit Shop(const Game& game);

    /// Why this rule does not cover the item, or empty if it does.
    static Phrase exclusion(const Item& item);
    /// The base price, changed by the item's own state.
    static long worth(const Item& item);
    /// For a kind that the hero has not identified.
    static bool may_get_worse_deal(const ItemKind& kind, Trade trade);

    /// For the whole stack; 0 if the shopkeeper offers nothing.
    long price(const Item& item, Trade trade, const Customer& customer, bool worse_deal) const;

    /// Whether a shopkeeper makes low offers always or never; otherwise each offer is rolled afresh. A surcharge on
    /// buying is always tied to the object.
    bool low_offer_is_tied_to_shopkeeper() const { return tied_to_shopkeeper_; }

private:
    long asked(long worth, const Customer& customer, bool surcharge) const;
    long offered(long worth, const Customer& customer, bool low) const;

    bool rounds_once_;
    bool tied_to_shopkeeper_;
};

} // namespace farlook
