#pragma once

#include "model/reading/screen/panels.h"

namespace farlook {

/// Cuts out of the rows the side panels that curses draws without a border: the inventory, and the upright status.
/// Gives their lines as if they had one.
std::vector<std::vector<ScreenLine>> take_bare_panels(std::vector<std::u32string>& rows);

} // namespace farlook
