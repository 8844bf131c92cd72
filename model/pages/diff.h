#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// Items, monsters, artifacts and odds that were added, removed, renamed or changed, a table for each.
doc::Document diff(const Knowledge& knowledge, const Game& from, const Game& to,
                   const std::atomic<bool>* cancelled = nullptr);

/// The same as one table for scripts, with the columns "kind", "name", "change", "key", "from" and "to".
doc::Table diff_table(const Knowledge& knowledge, const Game& from, const Game& to,
                      const std::atomic<bool>* cancelled = nullptr);

} // namespace farlook::pages
