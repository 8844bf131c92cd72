#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

/// A square's real type, and the level that it is on, in the words of the `terrain` and `place` parameters.
struct Site {
    std::string terrain = "pool";
    std::string place = "ordinary";

    /// Throws BadInput for a terrain that cannot be in that place in that game.
    static Site checked(const Game& game, std::string terrain, std::string place);
    static Site from(const Game& game, const Given& given);

    bool is(std::string_view name) const { return terrain == name; }
    bool on_plane_of_water() const { return place == "plane-of-water"; }
    bool forbids_teleporting() const { return place != "ordinary"; }
    /// What the game's messages call the liquid.
    std::string name(const Game& game) const;
};

Parameter terrain_parameter(std::vector<std::string> terrains);
Parameter place_parameter();
/// Every terrain, and not only the liquid ones.
std::vector<std::string> all_terrains();
/// A monster that a hero can become, by polymorph or by lycanthropy.
bool is_hero_form(const Species& species);

} // namespace farlook::rules
