#pragma once

#include "model/document/document.h"
#include "model/game/dungeon.h"
#include "model/mechanics/levels/placement.h"

namespace farlook::dungeon {

/// A branch or a special level, and how deep it may lie.
struct Spot {
    Phrase title;
    std::string page;
    Landmark landmark;
    /// For a branch, those of its entrance. None where depth does not tell where it is, as on the Planes.
    Distribution<int> depths;
    const DungeonBranch* branch = nullptr; ///< Null for a level.
    Source source;
    std::vector<Spot> within; ///< The shallowest first.
};

/// A branch with all that lies in it, among the games that agree with the finds.
Spot branch_spots(const Game& game, const DungeonBranch& branch, const std::vector<Find>& finds = {});
/// "5 to 9", "12"; empty if it has no depths.
Phrase depth_range(const Spot& spot);

doc::List spot_list(const Spot& branch);
doc::Document overview(const Game& game, const Spot& dungeon);

} // namespace farlook::dungeon
