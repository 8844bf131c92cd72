#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace farlook {

/// Reads the UTF-8 character at `position` and moves past it. A byte that starts none is passed, and gives nothing.
std::optional<char32_t> next_character(std::string_view text, std::size_t& position);
void append_character(std::string& text, char32_t character);

/// Valid UTF-8 on one line: line breaks and tabs become spaces; other controls and stray bytes become U+FFFD.
std::string printable(std::string_view text);

/// The columns that a terminal gives to printable text, whatever the locale.
std::size_t display_width(std::string_view text);

bool is_ascii_letter(char character);
bool is_ascii_digit(char character);

} // namespace farlook
