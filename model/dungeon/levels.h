#pragma once

#include "model/game/dungeon.h"
#include "model/game/game.h"
#include "model/text/phrase.h"

/// Finding a game's levels and layouts, and their names as players know them.
namespace farlook::dungeon {

/// Throws Unsupported if the game's dungeon is not known.
void require_dungeon(const Game& game);
/// In any letter case. Throws BadInput with the nearest name.
const LevelLayout& layout_named(const Game& game, std::string_view name);
const DungeonBranch& branch_named(const Game& game, std::string_view name);

/// Null for a filler level.
const SpecialLevel* level_of(const Game& game, const LevelLayout& layout);
/// On the Quest, those of every role.
std::vector<const LevelLayout*> layouts_of(const Game& game, const SpecialLevel& level);

/// "Medusa's Island"; the game's own name for a level that has no other.
Phrase level_title(std::string_view name);
/// The title of the level's page.
std::string level_page(const SpecialLevel& level);
/// "Gnomish Mines"
std::string branch_title(std::string_view name);
/// "Medusa's Island, layout 2"
Phrase layout_title(const Game& game, const LevelLayout& layout);

} // namespace farlook::dungeon
