#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// One line of one window of a screen.
struct ScreenLine {
    int number = 0;           ///< Of the text's line, from 1.
    std::string text;         ///< Simplified.
    int indent = 0;           ///< From the left edge of its window.
    int window = 0;           ///< Tells the windows apart; 0 for what is in none.
    bool framed = false;      ///< It is in a window with a border.
    bool covered = false;     ///< A window lies over its right side.
    bool at_edge = false;     ///< It reaches its window's border, or the window that covers it.
    bool ends_window = false; ///< It is the last line of a window whose border is whole.
    bool bare = false;        ///< It is in a side panel that only counts as `framed`.
};

/// As screen_lines, but a menu over the map, or a panel beside another, comes whole and on lines of its own.
std::vector<ScreenLine> window_lines(std::string_view text);
std::vector<ScreenLine> window_lines(std::vector<std::u32string> rows);

} // namespace farlook
