#pragma once

#include "model/game/game.h"

namespace farlook::rules {

/// Whether a setting that is a comma-separated list has that entry.
bool setting_lists(const Game& game, std::string_view key, std::string_view entry);

} // namespace farlook::rules
