#pragma once

#include "model/game/dungeon.h"
#include "model/game/game.h"
#include "model/sokoban/solver/puzzle.h"

#include <vector>

namespace farlook::sokoban {

/// A layout as a puzzle, unflipped and untouched.
struct Level {
    /// Throws BadInput if it is no layout of Sokoban.
    Level(const Game& its_game, const LevelLayout& its_layout);

    const Game* game;
    const LevelLayout* layout;
    Puzzle start;
    std::vector<LevelFeature> fixtures; ///< What pushing does not change: stairs, doors, rolling boulder traps.
    bool has_pits = false;              ///< In place of holes.
    bool has_locked_door = false;
    bool is_top = false;
    int mimics = 0;
};

/// From the floor that she enters first.
std::vector<const LevelLayout*> all_layouts(const Game& game);

} // namespace farlook::sokoban
