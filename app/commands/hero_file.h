#pragma once

#include "app/commands/running/invocation.h"
#include "model/reading/hero/hero.h"

namespace farlook::commands {

/// The hero in that file, read for the first game of --game or else for its own.
/// Throws BadInput if nothing in it is understood.
Hero hero_from_file(Invocation& call, const std::string& path);

/// The saved hero that saving there would replace, if any. Throws BadInput for a file that Farlook could not read back,
/// such as the dumplog itself or a newer hero, which is never replaced.
std::optional<Hero> hero_to_replace(Invocation& call, const std::string& path);
void save_hero_file(Invocation& call, const Hero& hero, const std::string& path);

} // namespace farlook::commands
