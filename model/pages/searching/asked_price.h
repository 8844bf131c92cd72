#pragma once

#include "model/document/document.h"
#include "model/prices/identification.h"

namespace farlook::pages {

/// A class of items and an amount, as a player types them: "scroll 100", "300zm ring", "sell potion for 25".
struct AskedPrice {
    ItemClass item_class = ItemClass::None;
    long amount = 0;
    Trade trade = Trade::Buy;

    /// The name of its page, which read_asked_price() reads back.
    std::string name() const;
    doc::Document page(const Game& game) const;
};

std::optional<AskedPrice> read_asked_price(std::string_view text);

} // namespace farlook::pages
