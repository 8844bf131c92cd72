#pragma once

#include "model/document/document.h"
#include "model/game/dungeon.h"
#include "model/game/game.h"

/// What a layout's terrain and features look like, and are called.
namespace farlook::dungeon {

/// With the symbol that the game shows, which several terrains share.
doc::MapKey terrain_look(char terrain);
/// The symbol is 0 for what has none of its own, such as a room or a random monster.
doc::MapKey feature_look(const Game& game, const LevelLayout& layout, const LevelFeature& feature);

/// The branch into which this layout is the way, or null.
const DungeonBranch* branch_entered_at(const Game& game, const LevelLayout& layout);

} // namespace farlook::dungeon
