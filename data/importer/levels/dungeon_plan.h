#pragma once

#include "data/facts/game_facts.h"

namespace farlook::importer {

struct DungeonPlan {
    std::vector<DungeonBranch> branches;
    std::vector<SpecialLevel> levels;
};

/// Reads dungeon.def or dungeon.lua, by the file's name. A branch that nothing leads to is left out. Throws BadInput.
DungeonPlan read_dungeon_plan(const std::string& file, const std::string& text);

} // namespace farlook::importer
