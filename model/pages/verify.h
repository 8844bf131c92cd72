#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// Runs every live query of the written data in each game that shows it. Gives "FILE:LINE: message" for each failure.
std::vector<std::string> verify_live_queries(const Knowledge& knowledge);

} // namespace farlook::pages
