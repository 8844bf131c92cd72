#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "model/text/line_reader.h"
#include "tests/support/catch.h"

#include <sstream>

namespace farlook {
namespace {

using namespace std::string_literals;

/// A refused line is given as "!".
std::vector<std::string> lines_of(const std::string& bytes) {
    std::istringstream input(bytes);
    LineReader reader(input, 20);
    std::vector<std::string> lines;
    while (!reader.at_end()) {
        try {
            lines.push_back(reader.next());
        } catch (const BadInput&) {
            lines.emplace_back("!");
        }
    }
    return lines;
}

TEST_CASE("a file's bytes become text, and the same bytes again") {
    const std::string padding(100'000, 'x');
    const std::vector<std::pair<std::string, std::string>> files{{"", ""},
                                                                 {"a", "a"},
                                                                 {"Zoë 巴\n", "Zoë 巴\n"},
                                                                 {"\xEF\xBB\xBFZoë", "Zoë"},
                                                                 {"Zo\xEB", "Zoë"},
                                                                 {"\x93Zo\xEB\x94", "“Zoë”"},
                                                                 {"wait\x85", "wait…"},
                                                                 {"\x1B[0m\x0Eqq\x0FZoë", "\x1B[0m\x0Eqq\x0FZoë"},
                                                                 {"\xFF\xFEZ\0\x34\xD8\x1E\xDD"s, "Z𝄞"},
                                                                 {"\xFE\xFF\0Z\x5D\xF4"s, "Z巴"},
                                                                 {padding + "ë", padding + "ë"},
                                                                 {padding + "\xEB", padding + "ë"}};
    for (const auto& [bytes, text] : files) {
        const DecodedText decoded = decode_text(bytes);
        CHECK(decoded.text == text);
        CHECK(encode_text(decoded.byte_order_mark + decoded.text, decoded.encoding) == bytes);
    }
}

TEST_CASE("what is added to a file suits its encoding") {
    CHECK(encode_text("2×3 巴", decode_text("plain").encoding) == "2×3 巴");
    CHECK(encode_text("2×3 巴巴.", decode_text("Zo\xEB").encoding) == "2\xD7"
                                                                      "3 &#24052;&#24052;.");
}

TEST_CASE("bytes that are no text are refused with their line") {
    CHECK_THROWS_WITH(decode_text("\xFF\xFEZ\0\n\0Z"s), Catch::Contains("line 2") && Catch::Contains("UTF-8"));
    CHECK_THROWS_AS(decode_text("\x89PNG\r\n\x1A\n\0\0"s), BadInput);
    CHECK_THROWS_AS(decode_text("Z\0o\0\xEB\0"s), BadInput);
}

TEST_CASE("a stream's lines are the same in any encoding, and a bad one spoils no other") {
    const std::string text =
        "\uFEFF上 one\r\n\nZoë 上\n" + std::string(500, 'x') + "\n" + std::string(20, 'y') + "\nlast";
    const std::vector<std::string> lines{"上 one", "", "Zoë 上", "!", std::string(20, 'y'), "last"};
    for (const char* encoding : {"utf-8", "utf-16le", "utf-16be", "utf-32le"}) {
        CHECK(lines_of(encode_text(text, encoding)) == lines);
    }
    CHECK(lines_of("one\nZo\xEB\n\x01\xFF\ntwo\n") == std::vector<std::string>{"one", "Zoë", "!", "two"});
}

TEST_CASE("a line is given before any of the next is read") {
    for (const char* encoding : {"utf-8", "utf-16le", "utf-16be"}) {
        std::istringstream input(encode_text("\uFEFFone\ntwo\n", encoding));
        CHECK(LineReader(input, 20).next() == "one");
        CHECK(static_cast<std::size_t>(input.tellg()) == encode_text("\uFEFFone\n", encoding).size());
    }
}

} // namespace
} // namespace farlook
