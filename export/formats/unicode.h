#pragma once

#include "model/text/encoding.h"

#include <string>
#include <string_view>

namespace farlook {

/// Valid UTF-8 on one line: line breaks and tabs become spaces; other controls and stray bytes become U+FFFD.
std::string printable(std::string_view text);

/// The columns that a terminal gives to printable text, whatever the locale.
std::size_t display_width(std::string_view text);

bool is_ascii_letter(char character);
bool is_ascii_digit(char character);

} // namespace farlook
