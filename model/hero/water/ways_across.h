#pragma once

#include "model/document/document.h"
#include "model/reading/hero/hero.h"
#include "model/rules/water/site.h"

namespace farlook {

/// "Ways across": every way for the hero to cross that liquid or to retrieve an item from it, the readiest first.
/// Throws Unsupported for a game whose water Farlook does not know.
doc::Document ways_across_document(const Game& game, const Hero& hero, const Site& site);

} // namespace farlook
