#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Text as it comes off a terminal, a forum or a saved file.
namespace farlook {

/// The lines of UTF-8 text without terminal codes, window borders, "--More--" or odd spaces; each is simplified.
std::vector<std::string> screen_lines(std::string_view text);

/// The two halves of that: the characters in their columns, and one row or part of it as a line.
std::vector<std::u32string> screen_rows(std::string_view text);
std::string tidied_row(std::u32string_view row);

/// Whether it looks like a piece of the map: it has floor or wall, and no word.
bool is_map_debris(std::string_view text);

} // namespace farlook
