#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// A few messages, as they are shown, that share most of their words with the text; the closest first.
std::vector<std::string> similar_messages(const Knowledge& knowledge, const Game& game, std::string_view text);

} // namespace farlook::pages
