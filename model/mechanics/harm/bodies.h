#pragma once

#include "model/character/character.h"
#include "model/mechanics/fate.h"

namespace farlook {

/// What kinds of body some harm passes by.

/// Amorphous, whirling or unsolid, so that nothing can hold it.
bool is_intangible(const Species& species);
/// It passes through walls though it is solid, as a xorn does.
bool passes_through_rock(const Species& species);

/// Whether a flash of light leaves her sight as it was.
bool resists_flash(const Character& her);

/// Whether a spell of blindness, which nothing resists, takes her sight. The Eyes of the Overworld see through it.
bool loses_sight(Dice& dice, const Character& her);
/// A vortex or an air elemental.
bool whirls(const Species& species);
/// A ghost or a shade.
bool is_bodiless(const Species& species);
/// Made of fire, so that slime burns away and burning oil refreshes it.
bool is_fiery(const Species& species);

/// Magical light shines on her, which in some games hurts a gremlin. Says whether it did.
bool suffer_light(Dice& dice, const Character& her, Fate& fate);

} // namespace farlook
