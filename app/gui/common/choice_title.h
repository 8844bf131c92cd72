#pragma once

#include "model/game/game.h"

#include <QString>

namespace farlook::gui {

/// A choice or an outcome as a player reads it: "plane of water" for "plane-of-water". The game's names stay as they
/// are.
QString choice_title(const Game& game, const std::string& choice);

} // namespace farlook::gui
