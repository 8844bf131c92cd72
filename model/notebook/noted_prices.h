#pragma once

#include "model/prices/identification.h"
#include "model/reading/hero/hero.h"
#include "model/reading/items/seen_prices.h"

namespace farlook {

/// Notes the kinds that fit the quotes, whatever else is known, so that each note can be removed on its own. Gives
/// false if nothing fits, or if the item has no appearance of its own.
bool note_quotes(Hero& hero, prices::PriceQuestion question);

/// The same for a price on her screen. One that hangs on an unknown Charisma, or tells nothing, is passed over.
void note_price(const Game& game, Hero& hero, const SeenPrice& price);

/// Each price that the message has.
void note_prices_in(const Game& game, Hero& hero, const std::string& message);

} // namespace farlook
