#pragma once

#include "model/pages/fact_sheets.h"

/// What wikis state and a game's tables do not hold. Every sheet of one type has the same keys in the same order.
namespace farlook::wiki {

/// "level-in-play", "frequency-in-play", "all-resistances", "corpse-gives" and "least-experience".
/// The cell of "corpse-gives" shows each gift as a text followed by its chance.
pages::FactSheet facts_in_play(const Game& game, const Species& species);

/// "share" of the random items of its class, "ink", "least-charges", "most-charges", "charges", "hands", and the
/// "table-appearance" and "first-property" that are in the game's table.
pages::FactSheet facts_in_play(const Game& game, const ItemKind& item);

/// The "weight" and "material" of its base item, as "base-weight" and "base-material".
pages::FactSheet facts_in_play(const Game& game, const Artifact& artifact);

} // namespace farlook::wiki
