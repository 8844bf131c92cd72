#pragma once

#include "model/document/document.h"
#include "model/reading/hero/hero.h"
#include "model/rules/water/site.h"

namespace farlook {

/// "If I fall in": the chance of drowning, each item's chance of harm, expected losses and what would help most.
/// Throws Unsupported for a game whose water Farlook does not know, and BadInput for a site that is not water.
doc::Document fall_in_document(const Game& game, const Hero& hero, const Site& site);

/// Whether Farlook knows enough of the game for this document and for ways_across_document.
bool knows_water(const Game& game);

/// The site for a terrain and place as typed. An empty terrain is the place's usual one, and an empty place the
/// Plane of Water if she is there, or else ordinary. Throws BadInput with the nearest valid choice.
Site hero_site(const Game& game, const Hero& hero, const std::string& terrain, const std::string& place);

} // namespace farlook
