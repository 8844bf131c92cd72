#include "export/wiki/page_text.h"

#include "export/formats/unicode.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr char32_t first_high_surrogate = 0xD800;
constexpr char32_t first_low_surrogate = 0xDC00;
constexpr char32_t first_paired_character = 0x10000;

} // namespace

PageText::PageText(std::string_view bytes) {
    if (bytes.size() > largest_wiki_page) {
        throw BadInput("the page is larger than 16 MiB, the limit for an audit");
    }
    DecodedText decoded = decode_text(bytes);
    text_ = std::move(decoded.text);
    encoding_ = decoded.encoding;
    byte_order_mark_ = std::move(decoded.byte_order_mark);
    line_starts_.push_back(0);
    for (std::size_t index = 0; index < text_.size(); ++index) {
        if (text_[index] == '\n' || (text_[index] == '\r' && text_[index + 1] != '\n')) {
            line_starts_.push_back(index + 1);
        } else if (text_[index] == '\0') {
            refuse(index, "this is not wikitext in UTF-8 or UTF-16: it holds a zero byte");
        }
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
            const auto byte = windows_byte(character);
            bytes += byte ? std::string{*byte} : "&#" + std::to_string(character) + ';';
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
