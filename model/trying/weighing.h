#pragma once

#include "model/prices/identification.h"
#include "model/question/given.h"
#include "model/reading/items/seen_prices.h"

namespace farlook::trying {

/// What a shop asks or offers for it, if its line says.
std::optional<SeenPrice> price_in_line(const ItemLine& line);

/// What the question's keys, the item's own line and her discoveries say of the item.
prices::PriceQuestion what_is_known(const Given& given, const std::optional<SeenPrice>& price);

/// The kinds that it may be, likeliest first, each with the chances of its curse status and enchantment.
/// Throws BadInput if nothing fits, or if the odds would be a guess.
std::vector<prices::Candidate> weigh(const prices::PriceQuestion& known);

} // namespace farlook::trying
