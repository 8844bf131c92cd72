#pragma once

#include "model/document/document.h"
#include "model/prices/identification.h"

namespace farlook::prices {

/// The candidates, or what to check if there are none.
doc::Document identification_document(const PriceQuestion& question, const Identification& found);

/// What each base price in the class is bought and sold for, while unidentified.
doc::Table price_table(const Game& game, ItemClass item_class, const Customer& customer);
/// That table, or for ItemClass::None one for every class.
doc::Document price_tables_document(const Game& game, ItemClass item_class, const Customer& customer);

} // namespace farlook::prices
