#pragma once

#include "model/game/game.h"
#include "model/reading/screen/panels.h"

namespace farlook {

/// Joins the item lines that a narrow window or a mail program wrapped, and puts `cut_mark` after those that the
/// screen's edge may have cut short.
std::vector<ScreenLine> with_whole_item_lines(const Game& game, std::vector<ScreenLine> lines);

} // namespace farlook
