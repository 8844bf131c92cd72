#include "export/formats/unicode.h"

#include <algorithm>
#include <array>
#include <utility>

namespace farlook {
namespace {

using CharacterRange = std::pair<char32_t, char32_t>;

constexpr std::array<CharacterRange, 6> zero_width_ranges{
    {{0x300, 0x36F}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200B, 0x200F}, {0x20D0, 0x20FF}, {0xFE00, 0xFE0F}}};
constexpr std::array<CharacterRange, 9> double_width_ranges{{{0x1100, 0x115F},
                                                             {0x2E80, 0xA4CF},
                                                             {0xAC00, 0xD7A3},
                                                             {0xF900, 0xFAFF},
                                                             {0xFE30, 0xFE6F},
                                                             {0xFF00, 0xFF60},
                                                             {0xFFE0, 0xFFE6},
                                                             {0x1F300, 0x1FAFF},
                                                             {0x20000, 0x3FFFD}}};

template <class Ranges>
bool lies_in(const Ranges& ranges, char32_t character) {
    return std::any_of(ranges.begin(), ranges.end(),
                       [&](CharacterRange range) { return range.first <= character && character <= range.second; });
}

} // namespace

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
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
    std::size_t width = 0;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t character = next_character(text, position).value_or(U'?');
        if (character < zero_width_ranges.front().first) {
            ++width;
        } else if (!lies_in(zero_width_ranges, character)) {
            width += lies_in(double_width_ranges, character) ? 2U : 1U;
        }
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
