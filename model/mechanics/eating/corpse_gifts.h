#pragma once

#include "model/chance/distribution.h"
#include "model/game/game.h"

#include <optional>

namespace farlook {

/// The chance of each intrinsic, and of "gained-level", "gained-strength", "gained-intelligence", "polymorphed" and
/// "lycanthropy", for a hero who has none of them and lives to finish the corpse. They need not add up to 1. Nothing
/// for a game whose rule has not been read.
std::optional<Distribution<std::string>> corpse_gifts(const Game& game, const Species& species);

} // namespace farlook
