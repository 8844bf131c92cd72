#pragma once

#include "model/character/character.h"
#include "model/mechanics/water/site.h"
#include "model/question/scenario.h"

namespace farlook::rules {

/// Throws BadInput for a terrain that cannot be in that place in that game.
Site checked_site(const Game& game, std::string terrain, std::string place);
/// For a question about water. Some status lines do not say which Plane she is on, but no other has any.
bool may_be_on_plane_of_water(std::string_view branch, std::string_view plane);
/// From `place`, or else the Plane that she is on.
std::string given_place(const Given& given);
/// From `terrain` and that place. The Plane of Water implies its terrain.
Site given_site(const Game& game, const Given& given);

Parameter terrain_parameter(std::vector<std::string> terrains);
Parameter place_parameter();
/// Every terrain, and not only the liquid ones.
std::vector<std::string> all_terrains();
/// A monster that a hero can become, by polymorph or by lycanthropy.
bool is_hero_form(const Species& species);

} // namespace farlook::rules
