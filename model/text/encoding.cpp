#include "model/text/encoding.h"

#include "model/text/errors.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

constexpr char32_t first_windows_extra = 0x80;
/// Where Windows-1252 differs from Latin-1.
constexpr std::u32string_view windows_extras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

constexpr char32_t first_high_surrogate = 0xD800;
constexpr char32_t first_low_surrogate = 0xDC00;
constexpr char32_t first_paired_character = 0x10000;

bool is_utf8(std::string_view bytes) {
    for (std::size_t position = 0; position < bytes.size();) {
        if (!next_character(bytes, position)) {
            return false;
        }
    }
    return true;
}

std::string from_utf16(std::string_view bytes, Encoding encoding) {
    std::string text;
    const std::size_t high_half = encoding == Encoding::Utf16BigEndian ? 0 : 1;
    const auto damaged = [&] {
        return BadInput("line " + std::to_string(std::count(text.begin(), text.end(), '\n') + 1) +
                        ": the text's UTF-16 is damaged; save it as UTF-8");
    };
    const auto next_unit = [&] {
        if (bytes.size() < 2) {
            throw damaged();
        }
        const auto unit = static_cast<char32_t>(static_cast<unsigned char>(bytes[high_half]) << 8U |
                                                static_cast<unsigned char>(bytes[1 - high_half]));
        bytes.remove_prefix(2);
        return unit;
    };
    while (!bytes.empty()) {
        char32_t character = next_unit();
        if ((character & 0xF800U) == first_high_surrogate) {
            const char32_t low = next_unit();
            if (character >= first_low_surrogate || (low & 0xFC00U) != first_low_surrogate) {
                throw damaged();
            }
            character = first_paired_character + ((character & 0x3FFU) << 10U | (low & 0x3FFU));
        }
        append_character(text, character);
    }
    return text;
}

} // namespace

std::optional<char32_t> next_character(std::string_view text, std::size_t& position) {
    const char32_t lead = static_cast<unsigned char>(text[position++]);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t following = lead >= 0xF0 ? 3 : (lead >= 0xE0 ? 2 : 1);
    if (lead < 0xC2 || lead > 0xF4 || position + following > text.size()) {
        return std::nullopt;
    }
    char32_t character = lead & (0x3FU >> following);
    for (const char byte : text.substr(position, following)) {
        if ((byte & 0xC0) != 0x80) {
            return std::nullopt;
        }
        character = character << 6U | static_cast<char32_t>(byte & 0x3F);
    }
    constexpr std::array<char32_t, 4> least_of_length{0, 0x80, 0x800, 0x10000};
    if (character < least_of_length.at(following) || character > 0x10FFFF ||
        (character >= 0xD800 && character <= 0xDFFF)) {
        return std::nullopt;
    }
    position += following;
    return character;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    unsigned following = character >= 0x10000 ? 3 : (character >= 0x800 ? 2 : 1);
    text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
    while (following-- > 0) {
        text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU));
    }
}

DecodedText decode_text(std::string_view bytes) {
    DecodedText decoded;
    auto& [text, encoding, byte_order_mark] = decoded;
    for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
        if (bytes.starts_with(mark)) {
            byte_order_mark = mark;
        }
    }
    bytes.remove_prefix(byte_order_mark.size());
    // Without a mark, UTF-16 shows in the zero half of its first ASCII character.
    const std::size_t zero = byte_order_mark.empty() && bytes.size() % 2 == 0 ? bytes.find('\0') : bytes.size();
    const auto zeros = static_cast<std::size_t>(std::count(bytes.begin(), bytes.end(), '\0'));
    if (byte_order_mark.size() == 2 || (zero < bytes.size() && zeros * 4 > bytes.size())) {
        const bool is_big_endian = byte_order_mark.empty() ? zero % 2 == 0 : byte_order_mark == "\xFE\xFF";
        encoding = is_big_endian ? Encoding::Utf16BigEndian : Encoding::Utf16LittleEndian;
        text = from_utf16(bytes, encoding);
    } else if (is_utf8(bytes)) {
        text = bytes;
    } else {
        encoding = Encoding::Windows1252;
        for (const char byte : bytes) {
            const char32_t code = static_cast<unsigned char>(byte);
            const char32_t extra = code - first_windows_extra;
            append_character(text, extra < windows_extras.size() ? windows_extras[extra] : code);
        }
    }
    return decoded;
}

std::optional<char> windows_byte(char32_t character) {
    if (const std::size_t extra = windows_extras.find(character); extra != std::u32string_view::npos) {
        return static_cast<char>(first_windows_extra + extra);
    }
    return character <= 0xFF ? std::optional(static_cast<char>(character)) : std::nullopt;
}

} // namespace farlook
