#pragma once

#include "model/pages/fact_sheets.h"

namespace farlook::pages {

/// Has the sheet show its attacks and flags in a player's words. The values stay as the tables have them.
void put_in_plain_words(FactSheet& sheet, const std::vector<Attack>& attacks, const Game& game);

} // namespace farlook::pages
