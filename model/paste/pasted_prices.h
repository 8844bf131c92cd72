#pragma once

#include "model/prices/identification.h"
#include "model/reading/hero/hero.h"
#include "model/reading/items/seen_prices.h"

namespace farlook {

/// `hero` may be null. Throws BadInput, with the cause, for a price that tells nothing.
prices::PriceQuestion price_question(const Game& game, const SeenPrice& price, const Hero* hero);

} // namespace farlook
