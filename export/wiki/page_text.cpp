#include "export/wiki/page_text.h"

#include "model/text/errors.h"

#include <algorithm>

namespace farlook {

PageText::PageText(std::string_view bytes) {
    if (bytes.size() > largest_wiki_page) {
        throw BadInput(tr("the page is larger than 16 MiB, the limit for an audit"));
    }
    DecodedText decoded = decode_text(bytes);
    text_ = std::move(decoded.text);
    encoding_ = std::move(decoded.encoding);
    byte_order_mark_ = std::move(decoded.byte_order_mark);
    line_starts_.push_back(0);
    for (std::size_t index = 0; index < text_.size(); ++index) {
        if (text_[index] == '\n' || (text_[index] == '\r' && text_[index + 1] != '\n')) {
            line_starts_.push_back(index + 1);
        } else if (text_[index] == '\0') {
            refuse(index, not_text());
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
    return encode_text(byte_order_mark_ + std::string(text), encoding_);
}

void PageText::refuse(std::size_t offset, const Phrase& cause) const {
    throw BadInput(tr("line %1: %2").arg(std::to_string(line_at(offset))).arg(cause));
}

} // namespace farlook
