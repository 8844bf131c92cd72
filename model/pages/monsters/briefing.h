#pragma once

#include "model/pages/renderer.h"

namespace farlook::pages {

/// The lines that open a monster's page, for the renderer's hero or else a bare one. There are none for a game whose
/// monsters' attacks Farlook has not read.
doc::List briefing_on(const Renderer& renderer, const Species& species);

} // namespace farlook::pages
