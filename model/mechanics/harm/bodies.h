#pragma once

#include "model/character/character.h"

namespace farlook {

/// What kinds of body some harm passes by.

/// Amorphous, whirling or unsolid, so that nothing can hold it.
bool is_intangible(const Species& species);
/// It passes through walls though it is solid, as a xorn does.
bool passes_through_rock(const Species& species);

/// Whether a flash of light leaves her sight as it was.
bool resists_flash(const Character& her);

} // namespace farlook
