#pragma once

#include "model/document/document.h"
#include "model/game/game.h"

namespace farlook::dungeon {

/// For each layout, the squares of water, lava and ice that its maps draw, and which of them it can have.
doc::Table water_levels(const Game& game);

} // namespace farlook::dungeon
