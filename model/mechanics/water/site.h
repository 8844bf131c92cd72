#pragma once

#include "model/game/game.h"

namespace farlook {

/// A square's real type, and the level that it is on, in the words of the `terrain` and `place` parameters.
struct Site {
    std::string terrain = "pool";
    std::string place = "ordinary";
    bool no_teleport = false; ///< Of a level that `place` has no word for, such as the Castle.

    bool is(std::string_view name) const { return terrain == name; }
    bool on_plane_of_water() const { return place == "plane-of-water"; }
    bool forbids_teleporting() const { return no_teleport || place != "ordinary"; }
    /// What the game's messages call the liquid.
    std::string name(const Game& game) const;
};

} // namespace farlook
