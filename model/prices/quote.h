#pragma once

#include "model/mechanics/shop.h"

#include <string>
#include <string_view>

namespace farlook::prices {

constexpr long highest_amount = 10'000'000;
constexpr int largest_stack = 1000;

/// One price that a shopkeeper named.
struct Quote {
    long amount = 0; ///< For the whole stack.
    Trade trade = Trade::Buy;
    int count = 1;
    Customer customer;
    std::string shop = "1"; ///< Any label: quotes with the same one come from the same shopkeeper.

    bool operator==(const Quote&) const = default;
};

/// These throw BadInput.
long parse_amount(std::string_view text);
Trade parse_trade(std::string_view text);

/// Reads "sell 50", followed by any of shop=LABEL, count=N, charisma=N, tourist=yes|no and angry=yes|no. What the text
/// leaves out is as in `usual`.
Quote parse_quote(std::string_view text, const Quote& usual);

} // namespace farlook::prices
