#pragma once

#include "model/game/knowledge.h"

namespace farlook::wiki {

/// One page from several games' pages on a subject. It is the latest official release's, or else the first game's, with
/// a section for each other release and each variant that holds what differs there.
doc::Document page_for_games(const Knowledge& knowledge, std::vector<doc::Document> pages);

} // namespace farlook::wiki
