#pragma once

#include "data/facts/game_facts.h"

namespace farlook::importer {

/// Spells a monster or item as the game's tables do. `item_class` is the symbol that the file gives beside an item's
/// name, if any. Throws BadInput for a name that the game does not have.
LevelFeature with_table_names(LevelFeature feature, const std::string& item_class, const GameFacts& game);

} // namespace farlook::importer
