#pragma once

#include "model/text/encoding.h"
#include "model/text/phrase.h"

#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// Eight times the most that MediaWiki lets a page hold.
constexpr std::size_t largest_wiki_page = std::size_t{16} * 1024 * 1024;

/// A stretch of a page's text, in bytes.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
};

/// A page as UTF-8, and the way back to the bytes that it came as.
class PageText {
public:
    /// Reads UTF-8, UTF-16 and Windows-1252. Throws BadInput for what is too large or no text.
    explicit PageText(std::string_view bytes);

    /// Without a byte order mark, but with the page's own line ends.
    const std::string& text() const { return text_; }
    /// From 1.
    int line_at(std::size_t offset) const;
    /// Grown to whole lines, without the last one's end.
    TextRange whole_lines(TextRange range) const;
    /// "\n", "\r\n" or "\r": how the line at that offset ends.
    std::string line_end_at(std::size_t offset) const;
    /// The text in the page's own encoding.
    std::string encoded(std::string_view text) const;

    /// Throws BadInput that names the line.
    [[noreturn]] void refuse(std::size_t offset, const Phrase& cause) const;

private:
    std::string encoding_;
    std::string byte_order_mark_;
    std::string text_;
    std::vector<std::size_t> line_starts_;
};

} // namespace farlook
