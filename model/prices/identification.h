#pragma once

#include "model/mechanics/generation/new_condition.h"
#include "model/prices/quote.h"
#include "model/reading/items/item_line.h"
#include "model/text/fraction.h"

#include <optional>
#include <set>
#include <vector>

namespace farlook::prices {

constexpr std::size_t most_quotes = 20;

/// All that a player knows about one object.
struct PriceQuestion {
    const Game* game = nullptr;
    std::vector<Quote> quotes;
    ItemClass item_class = ItemClass::None; ///< None for any.
    /// Its appearance, and any enchantment or curse status. A kind named outright counts as identified.
    std::optional<ItemLine> seen;
    /// Kinds that are identified already, so that it is none of them.
    std::vector<const ItemKind*> known;
};

struct Candidate {
    const ItemKind* kind = nullptr;
    Fraction chance;
    /// Given that it is this kind at these prices. Empty if Farlook does not know.
    std::optional<Fraction> cursed_chance;
    /// Those that fit, for armor and weapons. Unless the enchantment was given, 0 stands for "0 or less".
    std::set<int> enchantments;
    /// Given that it is this kind at these prices. A ring's bonus is left at 0.
    Distribution<NewCondition> conditions;
    bool usually_cursed = false;
    bool dangerous = false; ///< To use without knowing what it is.
};

struct Identification {
    /// Likeliest first; the chances sum to 1, unless nothing fits.
    std::vector<Candidate> candidates;
    /// The game never makes such an item at random, so the kinds that fit are taken to be equally likely.
    bool not_random = false;
};

/// Weighs each kind by how often the game makes it and how likely it is to get those quotes.
/// Throws BadInput or Unsupported.
Identification identify(const PriceQuestion& question);

} // namespace farlook::prices
