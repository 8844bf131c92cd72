#include "export/wiki/page_text.h"

#include "export/formats/unicode.h"
#include "model/text/errors.h"

#include <algorithm>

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

std::string windows_byte(char32_t character) {
    if (const std::size_t extra = windows_extras.find(character); extra != std::u32string_view::npos) {
        return {static_cast<char>(first_windows_extra + extra)};
    }
    return character <= 0xFF ? std::string{static_cast<char>(character)} : "&#" + std::to_string(character) + ';';
}

} // namespace

PageText::PageText(std::string_view bytes) {
    if (bytes.size() > largest_wiki_page) {
        throw BadInput("the page is larger than 16 MiB, the limit for an audit");
    }
    decode(bytes);
    line_starts_.push_back(0);
    for (std::size_t index = 0; index < text_.size(); ++index) {
        if (text_[index] == '\n' || (text_[index] == '\r' && text_[index + 1] != '\n')) {
            line_starts_.push_back(index + 1);
        } else if (text_[index] == '\0') {
            refuse(index, "this is not wikitext in UTF-8 or UTF-16: it holds a zero byte");
        }
    }
}

void PageText::decode(std::string_view bytes) {
    for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
        if (bytes.starts_with(mark)) {
            byte_order_mark_ = mark;
        }
    }
    bytes.remove_prefix(byte_order_mark_.size());
    // Without a mark, UTF-16 shows in the zero half of its first ASCII character.
    const std::size_t zero = byte_order_mark_.empty() && bytes.size() % 2 == 0 ? bytes.find('\0') : bytes.size();
    const auto zeros = static_cast<std::size_t>(std::count(bytes.begin(), bytes.end(), '\0'));
    if (byte_order_mark_.size() == 2 || (zero < bytes.size() && zeros * 4 > bytes.size())) {
        const bool is_big_endian = byte_order_mark_.empty() ? zero % 2 == 0 : byte_order_mark_ == "\xFE\xFF";
        encoding_ = is_big_endian ? Encoding::Utf16BigEndian : Encoding::Utf16LittleEndian;
        decode_utf16(bytes);
    } else if (is_utf8(bytes)) {
        text_ = bytes;
    } else {
        encoding_ = Encoding::Windows1252;
        for (const char byte : bytes) {
            const char32_t code = static_cast<unsigned char>(byte);
            const char32_t extra = code - first_windows_extra;
            append_character(text_, extra < windows_extras.size() ? windows_extras[extra] : code);
        }
    }
}

void PageText::decode_utf16(std::string_view bytes) {
    const std::size_t high_half = encoding_ == Encoding::Utf16BigEndian ? 0 : 1;
    const auto damaged = [&] {
        return BadInput("line " + std::to_string(std::count(text_.begin(), text_.end(), '\n') + 1) +
                        ": the page's UTF-16 is damaged; save it as UTF-8");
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
        append_character(text_, character);
    }
}

int PageText::line_at(std::size_t offset) const {
    return static_cast<int>(std::upper_bound(line_starts_.begin(), line_starts_.end(), offset) - line_starts_.begin());
}

TextRange PageText::whole_lines(TextRange range) const {
    const auto next_line = static_cast<std::size_t>(line_at(range.end));
    std::size_t end = next_line < line_starts_.size() ? line_starts_[next_line] : text_.size();
    while (end > range.end && (text_[end - 1] == '\n' || text_[end - 1] == '\r')) {
        --end;
    }
    return {line_starts_[static_cast<std::size_t>(line_at(range.begin)) - 1], end};
}

std::string PageText::line_end_at(std::size_t offset) const {
    const std::string_view rest = std::string_view(text_).substr(whole_lines({offset, offset}).end);
    return rest.starts_with("\r\n") ? "\r\n" : (rest.starts_with('\r') ? "\r" : "\n");
}

std::string PageText::encoded(std::string_view text) const {
    std::string bytes = byte_order_mark_;
    if (encoding_ == Encoding::Utf8) {
        return bytes.append(text);
    }
    const auto add_unit = [&](char32_t unit) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit);
        bytes += encoding_ == Encoding::Utf16BigEndian ? std::string{high, low} : std::string{low, high};
    };
    for (std::size_t position = 0; position < text.size();) {
        const char32_t character = next_character(text, position).value_or(U'?');
        if (encoding_ == Encoding::Windows1252) {
            bytes += windows_byte(character);
        } else if (character < first_paired_character) {
            add_unit(character);
        } else {
            add_unit(first_high_surrogate + ((character - first_paired_character) >> 10U));
            add_unit(first_low_surrogate + (character & 0x3FFU));
        }
    }
    return bytes;
}

void PageText::refuse(std::size_t offset, const std::string& cause) const {
    throw BadInput("line " + std::to_string(line_at(offset)) + ": " + cause);
}

} // namespace farlook
