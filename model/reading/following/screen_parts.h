#pragma once

#include "model/reading/screen/panels.h"

#include <optional>

namespace farlook {

/// One screen of a game in progress, sorted by what its windows are for.
struct ScreenParts {
    /// Empty if they are not shown, or a menu lies over them.
    std::vector<ScreenLine> status;
    /// Whole sentences and questions, the oldest first. Unset while a popup may hide some.
    std::optional<std::vector<std::string>> messages;
    /// Each whole menu or window of text, without blank lines above.
    std::vector<std::vector<ScreenLine>> menus;
    /// A window lacks part of its border, which may be all that is still to be drawn.
    bool has_open_border = false;
};

ScreenParts screen_parts(const std::vector<std::u32string>& rows);

/// The inventory that stays beside the map. It has no margin, and no further pages.
bool is_side_panel(const std::vector<ScreenLine>& menu);

/// Whether the row may hold more than the map.
bool has_text(std::u32string_view row);

} // namespace farlook
