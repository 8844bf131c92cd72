#pragma once

#include "model/document/document.h"
#include "model/game/game.h"

/// What an article's "@maps" and "@branch" stand for. Both throw BadInput for a name that the game lacks.
namespace farlook::dungeon {

/// Every layout of a level, or one layout.
std::vector<doc::Block> maps_blocks(const Game& game, const std::string& name);
/// The levels of the branch whose name has that word.
std::vector<doc::Block> branch_blocks(const Game& game, const std::string& word);

} // namespace farlook::dungeon
