#pragma once

#include "model/text/phrase.h"

#include <optional>
#include <string>
#include <string_view>

namespace farlook {

/// Reads the UTF-8 character at `position` and moves past it. A byte that starts none is passed, and gives nothing.
std::optional<char32_t> next_character(std::string_view text, std::size_t& position);
void append_character(std::string& text, char32_t character);

struct DecodedText {
    std::string text;            ///< UTF-8, without a byte order mark.
    std::string encoding;        ///< As iconv names it.
    std::string byte_order_mark; ///< In UTF-8, or empty.
};

/// The encoding of a file's bytes, as iconv names it.
std::string encoding_of(std::string_view bytes);

/// Throws BadInput, naming the line, for bytes that are no text.
DecodedText decode_text(std::string_view bytes);
/// Nothing if the bytes are no text in that encoding.
std::optional<DecodedText> decode_text_as(std::string_view bytes, const std::string& encoding);

/// A character that the encoding lacks becomes an HTML character reference.
std::string encode_text(std::string_view text, const std::string& encoding);

/// Why bytes that are no text are refused, and what to do.
Phrase not_text();

} // namespace farlook
