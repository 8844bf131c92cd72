#pragma once

#include "model/reading/items/item_line.h"

namespace farlook {

/// What a shopkeeper asks or offers for something.
struct SeenPrice {
    enum class Kind {
        Asked,
        AskedInAnger,
        Offered,
        AllHeHas,     ///< "offers only 12 gold pieces", which says nothing of the item.
        WithContents, ///< For a container and what it holds.
        Remembered,   ///< The item's own line has its quotes: "{buy 67}".
    };

    ItemLine item;
    Kind kind = Kind::Asked;
    long amount = 0;
    std::optional<int> count = 1; ///< How many the amount is for. An offer for a stack does not say.
};

/// The prices in a screen's lines: quotes and offers, goods on the floor, and the rows of a bill.
std::vector<SeenPrice> seen_prices(const Game& game, const std::vector<std::string>& lines);

} // namespace farlook
