#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace farlook {

/// Reads the UTF-8 character at `position` and moves past it. A byte that starts none is passed, and gives nothing.
std::optional<char32_t> next_character(std::string_view text, std::size_t& position);
void append_character(std::string& text, char32_t character);

enum class Encoding { Utf8, Utf16LittleEndian, Utf16BigEndian, Windows1252 };

struct DecodedText {
    std::string text; ///< UTF-8, without a byte order mark.
    Encoding encoding = Encoding::Utf8;
    std::string byte_order_mark;
};

/// Tells the encoding from the bytes. Throws BadInput for damaged UTF-16.
DecodedText decode_text(std::string_view bytes);

/// The byte for a character in Windows-1252, if it has one.
std::optional<char> windows_byte(char32_t character);

} // namespace farlook
