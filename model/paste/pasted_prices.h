#pragma once

#include "model/prices/identification.h"
#include "model/reading/hero/hero.h"
#include "model/reading/items/seen_prices.h"

namespace farlook {

/// Her Charisma, and whether she pays a tourist's rates. What is not known is as usual.
rules::Customer customer_of(const Game& game, const Hero& hero);

/// `hero` may be null. Throws BadInput, with the cause, for a price that tells nothing.
prices::PriceQuestion price_question(const Game& game, const SeenPrice& price, const Hero* hero);

} // namespace farlook
