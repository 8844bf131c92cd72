#include "export/formats/unicode.h"

#include <utf8proc.h>

#include <algorithm>

namespace farlook {

namespace {

bool is_printable_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

} // namespace

std::string printable(std::string_view text) {
    if (is_printable_ascii(text)) {
        return std::string(text);
    }
    constexpr char32_t replacement = 0xFFFD;
    std::string result;
    result.reserve(text.size());
    for (std::size_t position = 0; position < text.size();) {
        const char32_t character = next_character(text, position).value_or(replacement);
        const bool is_control =
            character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xFFFE || character == 0xFFFF;
        const bool is_break = character == '\n' || character == '\r' || character == '\t';
        append_character(result, is_break ? U' ' : (is_control ? replacement : character));
    }
    return result;
}

std::size_t display_width(std::string_view text) {
    if (is_printable_ascii(text)) {
        return text.size();
    }
    std::size_t width = 0;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t character = next_character(text, position).value_or(U'?');
        width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)));
    }
    return width;
}

bool is_ascii_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool is_ascii_digit(char character) {
    return character >= '0' && character <= '9';
}

} // namespace farlook
