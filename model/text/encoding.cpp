#include "model/text/encoding.h"

#include "model/text/errors.h"

#include <iconv.h>
#include <magic.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>

namespace farlook {
namespace {

constexpr const char* utf8_name = "utf-8";
constexpr const char* windows_name = "windows-1252";

using Detector = std::unique_ptr<magic_set, decltype(&magic_close)>;

Detector open_detector() {
    Detector detector(
        magic_open(MAGIC_MIME_ENCODING | (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING) | MAGIC_NO_CHECK_SOFT),
        magic_close);
    // By default only the first 64 kB are looked at.
    const std::size_t all_bytes = SIZE_MAX;
    // Encodings are told without the database of file types, so an empty one stands in for it.
    if (!detector || magic_load(detector.get(), "/dev/null") != 0 ||
        magic_setparam(detector.get(), MAGIC_PARAM_ENCODING_MAX, &all_bytes) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start libmagic");
    }
    return detector;
}

/// Converts as far as it can, and leaves the rest in `bytes`.
std::string convert(std::string_view& bytes, const std::string& from, const std::string& to) {
    iconv_t opened = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw std::system_error(errno, std::generic_category(), "cannot convert " + from + " to " + to);
    }
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
    std::string result;
    std::array<char, 4096> block{};
    for (bool more = !bytes.empty(); more;) {
        char* input = const_cast<char*>(bytes.data());
        char* output = block.data();
        std::size_t left = bytes.size();
        std::size_t room = block.size();
        more = iconv(converter.get(), &input, &left, &output, &room) == SIZE_MAX && errno == E2BIG;
        result.append(block.data(), output);
        bytes.remove_prefix(bytes.size() - left);
    }
    return result;
}

} // namespace

std::optional<char32_t> next_character(std::string_view text, std::size_t& position) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + position),
                                                     static_cast<utf8proc_ssize_t>(text.size() - position), &character);
    position += length > 0 ? static_cast<std::size_t>(length) : 1;
    return length > 0 ? std::optional(static_cast<char32_t>(character)) : std::nullopt;
}

void append_character(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::string encoding_of(std::string_view bytes) {
    thread_local const Detector detector = open_detector();
    const char* found = magic_buffer(detector.get(), bytes.empty() ? "" : bytes.data(), bytes.size());
    if (found == nullptr) {
        throw std::bad_alloc();
    }
    const std::string name = found;
    // These are libmagic's names for parts of Windows-1252; its ASCII includes that encoding's ellipsis.
    if (name == "us-ascii" || name == "iso-8859-1" || name == "unknown-8bit") {
        return windows_name;
    }
    // What it calls binary may be a terminal's output, with its control characters.
    return name.starts_with("utf-16") || name.starts_with("utf-32") ? name : utf8_name;
}

std::optional<DecodedText> decode_text_as(std::string_view bytes, const std::string& encoding) {
    std::string_view rest = bytes;
    DecodedText decoded{convert(rest, encoding, utf8_name), encoding};
    if (!rest.empty()) {
        return std::nullopt;
    }
    // Plain ASCII is written back as UTF-8.
    if (decoded.text == bytes) {
        decoded.encoding = utf8_name;
    }
    if (constexpr std::string_view mark = "\uFEFF"; decoded.text.starts_with(mark)) {
        decoded.byte_order_mark = mark;
        decoded.text.erase(0, mark.size());
    }
    return decoded;
}

DecodedText decode_text(std::string_view bytes) {
    const std::string encoding = encoding_of(bytes);
    if (auto decoded = decode_text_as(bytes, encoding)) {
        return std::move(*decoded);
    }
    const std::string readable = convert(bytes, encoding, utf8_name);
    throw BadInput(
        tr("line %1: %2").arg(std::to_string(std::count(readable.begin(), readable.end(), '\n') + 1)).arg(not_text()));
}

std::string encode_text(std::string_view text, const std::string& encoding) {
    std::string bytes = convert(text, utf8_name, encoding);
    while (!text.empty()) {
        std::size_t length = 0;
        const std::string reference = "&#" + std::to_string(next_character(text, length).value_or(U'?')) + ';';
        text.remove_prefix(length);
        bytes += encode_text(reference, encoding);
        bytes += convert(text, utf8_name, encoding);
    }
    return bytes;
}

Phrase not_text() {
    return tr(
        "this is not text in UTF-8, Windows-1252 or UTF-16 with a byte order mark, or it is damaged; save it as UTF-8");
}

} // namespace farlook
