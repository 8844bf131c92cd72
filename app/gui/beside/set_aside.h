#pragma once

#include "app/gui/common/session.h"
#include "data/store/hero_store.h"

namespace farlook::gui {

/// Puts a hero among the saved ones, under a name that is free, before another takes her place. Throws BadInput if
/// she cannot be stored.
void set_aside(Session& session, StoredHero hero, const std::string& name);

} // namespace farlook::gui
