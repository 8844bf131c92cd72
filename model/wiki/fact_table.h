#pragma once

#include "model/game/knowledge.h"

namespace farlook::wiki {

/// The table "items", "monsters" or "artifacts" with all that a wiki may state of each row: every column, the facts in
/// play, its other "names", and the "groups" whose tables would list it, the narrowest first.
doc::Table fact_table(const Knowledge& knowledge, const Game& game, const std::string& name);

} // namespace farlook::wiki
