#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// A table that is made from imported facts or from articles.
struct BuiltInTable {
    const char* name;
    Phrase title;
    const char* main_columns;
    /// Its columns and rows for one game.
    doc::Table (*make)(const Knowledge& knowledge, const Game& game, const BuiltInTable& table);
    ItemClass item_class = ItemClass::None; ///< For the table of one class.
};

const std::vector<BuiltInTable>& built_in_tables();

} // namespace farlook::pages
