#include "model/pages/markup/markup.h"
#include "tests/support/catch.h"

#include <random>

using namespace farlook;

namespace {

bool shows_every_game(const std::vector<std::string>& /*games*/, int /*line*/) {
    return true;
}

} // namespace

TEST_CASE("glyphs and escaped marks are plain text") {
    markup::Faults faults;
    CHECK(markup::plain_text(markup::parse_inline(R"(a { or } or [ or ` or \[\[x]] or \{say})", faults)) ==
          "a { or } or [ or ` or [[x]] or {say}");
    CHECK(faults.empty());
}

TEST_CASE("markup may run over a line's end, and knows its line") {
    markup::Faults faults;
    const auto blocks = markup::parse_body("one\n\n- two\n  [[long\n  sword|it]]\n- three", shows_every_game, faults);
    REQUIRE(blocks.size() == 2);
    REQUIRE(blocks[1].rows.size() == 2);
    const markup::Span& link = blocks[1].rows[0][0].at(1);
    CHECK(link.text == "long sword");
    CHECK(link.detail == "it");
    CHECK(link.line == 3);
}

TEST_CASE("any text parses into blocks that are safe to show") {
    const std::vector<std::string> parts = {"[[",       "]]",     "{",        "}",    "|", "\n", " ",
                                            "- ",       "## ",    "@games a", "@end", "`", "**", "\\",
                                            "{chance ", "{fact ", "@odds ",   "a",    "=", ";",  "---"};
    std::mt19937 random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string body;
        for (int count = 0; count < 12; ++count) {
            body += parts[random() % parts.size()];
        }
        INFO(body);
        markup::Faults faults;
        for (const markup::Block& block : markup::parse_body(body, shows_every_game, faults)) {
            if (block.kind == markup::Block::Kind::Heading || block.kind == markup::Block::Kind::Paragraph) {
                REQUIRE(block.rows.size() == 1);
            }
            for (const auto& row : block.rows) {
                REQUIRE(row.size() == block.rows.front().size());
            }
        }
    }
}
