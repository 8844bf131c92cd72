#pragma once

#include "app/commands/running/invocation.h"
#include "model/reading/hero/hero.h"

namespace farlook::commands {

/// The hero in that file, read for the first game of --game or else for its own.
/// Throws BadInput if nothing in it is understood.
Hero hero_from_file(Invocation& call, const std::string& path);

} // namespace farlook::commands
