#pragma once

#include "model/question/given.h"
#include "model/question/parameter.h"
#include "model/question/scenario.h"

#include <cstdint>

namespace farlook::rules {

/// Where in the dungeon something is made.
struct DungeonPlace {
    enum class Region : std::uint8_t { DungeonsOfDoom, Gehennom, Elsewhere };

    Region region = Region::DungeonsOfDoom;
    int depth = 1;
    std::string key = "dungeon"; ///< As `place` spells it.
};

Parameter dungeon_place_parameter();
/// From `place`, or else the branch that she is in, and her depth. Refuses a depth at which that place never lies.
DungeonPlace dungeon_place_of(const Game& game, const Given& given);

// From her notebook, which a pasted overview fills.
/// "rogue", "valley"; empty if it does not tell.
std::string_view special_level_here(const Given& given);
bool level_forbids_teleporting(const Given& given);
std::optional<int> noted_sanctum(const Given& given);

/// The status line gives a depth, and not the branch.
std::vector<Supposition> place_suppositions(const Answer& answer, const Given& given);

} // namespace farlook::rules
