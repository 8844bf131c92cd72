#pragma once

#include "model/character/character.h"
#include "model/character/monster.h"
#include "model/document/document.h"
#include "model/mechanics/mauling/hour.h"

namespace farlook::pages {

/// Sentences, followed by the source that the game cites under that key.
doc::ListItem cited_line(const Game& game, std::vector<Phrase> sentences, std::string_view citation);

/// What the monster does to her, and what stops that. Its level must be set.
std::vector<doc::ListItem> harm_lines(const Character& her, const Monster& foe, Hour hour);

} // namespace farlook::pages
