#pragma once

#include <optional>
#include <string_view>

/// The lines that every menu has, whatever it lists.
namespace farlook {

bool is_slot_letter(char letter);
/// "a - ", "a + " or "a) "
bool starts_with_slot(std::string_view line);

/// Where "Weapons", "Rings ('=')" or "(end)" starts, if the line is that, perhaps beside the map or the status lines.
std::optional<std::size_t> menu_heading_start(std::string_view line);

/// "(1 of 2)", or "<= (Page 2 of 3) =>"
struct PageMark {
    std::size_t start = 0;
    long page = 0;
    long pages = 0;
};
std::optional<PageMark> page_mark(std::string_view line);

/// "Pick up what?" and the like, whose items are not her pack.
bool is_other_menu_title(std::string_view line);

} // namespace farlook
