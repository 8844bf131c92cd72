#include "export/formats/unicode.h"
#include "model/document/cells.h"
#include "model/text/strings.h"
#include "tests/export/samples/samples.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {
namespace {

std::vector<std::vector<std::string>> csv_records(const std::string& text) {
    std::vector<std::vector<std::string>> records{{""}};
    bool quoted = false;
    for (std::size_t index = 0; index + 1 < text.size(); ++index) {
        if (text[index] == '"' && (!quoted || text[index + 1] != '"')) {
            quoted = !quoted;
        } else if (!quoted && text[index] == ',') {
            records.back().emplace_back();
        } else if (!quoted && text[index] == '\n') {
            records.push_back({""});
        } else {
            records.back().back() += text[text[index] == '"' ? ++index : index];
        }
    }
    return records;
}

std::string terminal_text(const doc::Document& document, int width, bool color = false) {
    return write_document(document, {.width = width, .color = color});
}

} // namespace

TEST_CASE("format and dialect names are read in any case, and a typo gets the nearest") {
    for (const std::string& name : format_names()) {
        CHECK(format_name(parse_format(capitalized(name))) == name);
    }
    CHECK(parse_dialect("plain") == Dialect::Plain);
    CHECK_THROWS_WITH(parse_format("markdwon"), containing("'markdown'"));
    CHECK_THROWS_WITH(parse_dialect("plian"), containing("'plain'"));
}

TEST_CASE("JSON gives a table's typed values, untranslated, with their sources") {
    const Language shouting{"xx", ',', [](std::string_view) { return std::string("TRANSLATED"); }};
    const auto json = nlohmann::json::parse(write_document({.blocks = {doc::paragraph("A note."), typed_table()}},
                                                           {.format = Format::Json, .language = shouting}));
    CHECK(json["columns"][0] == nlohmann::json{{"key", "name"}, {"title", "Name"}});
    CHECK(json["rows"][0] == nlohmann::json::parse(R"({"name": "dagger", "ac": -3, "chance": "1/6", "mean": -2.5,
        "damage": "2d4+1", "flies": true, "resists": ["fire", "cold"], "note": null,
        "sources": [{"game": "3.6.7", "file": "src/read.c", "line": 10, "function": "seffects"}]})"));
    CHECK(json["notes"][0]["text"] == "A note.");
}

TEST_CASE("JSON keeps an article's blocks, hostile text, and columns of one name") {
    const auto article = nlohmann::json::parse(written(sample_article(), Format::Json));
    CHECK(article["blocks"].size() == 5);
    CHECK(article["blocks"][0]["facts"][1]["value"] == -1);
    CHECK(article["blocks"][1]["content"][1]["target"] == "dagger");

    const auto hostile = nlohmann::json::parse(written(hostile_table(), Format::Json));
    std::vector<std::string> names;
    for (const auto& row : hostile["rows"]) {
        names.push_back(row["name"]);
    }
    CHECK(names == hostile_texts());

    const doc::Table twins{{}, {{"rows", "a"}, {"rows", "a"}}, {{{{1L}, {2L}}}}};
    CHECK(nlohmann::json::parse(written(twins, Format::Json))["rows"][0] == nlohmann::json{{"rows", 1}, {"rows-2", 2}});
}

TEST_CASE("CSV keeps text, disarms formulas, and leaves negative numbers alone") {
    const auto records = csv_records(written(hostile_table(), Format::Csv));
    const std::vector<std::string> texts = hostile_texts();
    REQUIRE(records.size() == texts.size() + 1);
    CHECK(records[0][3] == "'=A1");
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const std::string field = (texts[row].find_first_of("=+-@") == 0 ? "'" : "") + texts[row];
        CHECK(records[row + 1] == std::vector(4, field));
    }
    CHECK(csv_records(written(typed_table(), Format::Csv))[1] ==
          std::vector<std::string>{"dagger", "-3", "1/6 (16.7%)", "-2.5", "2d4+1", "yes", "fire, cold", "",
                                   "3.6.7 src/read.c:10 (seffects)"});
    CHECK(written(doc::Table{{}, {{"a", "a"}}, {{{{"\t=1"}}}}}, Format::Csv) == "a\n' =1\n");
}

TEST_CASE("no writer passes on control characters or broken UTF-8") {
    const std::string text = "a\x1b[2J\x07\xFF\xC2\x9Bz";
    const doc::Document document{text, {}, {doc::paragraph(text), doc::Table{text, {{text, text}}, {{{{text}}}}}}};
    for (const std::string& name : format_names()) {
        INFO(name);
        const std::string output = written(document, parse_format(name));
        CHECK(output.find_first_of("\x1b\x07\xFF") == std::string::npos);
        CHECK_THAT(output, containing("2J"));
    }
}

TEST_CASE("terminal text aligns columns by their width on the screen") {
    const doc::Table table{{}, {{"name", "Name"}, {"price", "Price"}}, {{{{"巻物"}, {20L}}}, {{{"Grüße"}, {-100L}}}}};
    CHECK(written(table, Format::Text) == "Name   Price\n"
                                          "-----  -----\n"
                                          "巻物      20\n"
                                          "Grüße   -100\n");
    for (const std::string& text : hostile_texts()) {
        CHECK(written(doc::Document{.blocks = {doc::paragraph(text)}}, Format::Text) == text + '\n');
    }
}

TEST_CASE("terminal text has colour and wrapping only when asked") {
    const std::string words = joined(std::vector<std::string>(60, "word"), " ");
    doc::Document document = sample_article();
    document.blocks.emplace_back(doc::paragraph(words));
    CHECK_THAT(terminal_text(document, 0), containing(words) && !containing("\x1b"));
    CHECK_THAT(terminal_text(document, 0),
               containing("1/6 (16.7%).[2]") && containing("[2] NetHack 3.6.7, src/read.c:2"));
    CHECK_THAT(terminal_text(document, 0, true), containing("\x1b[40;37mD\x1b[0m"));
    for (const int width : {30, 50, 80}) {
        const std::string text = terminal_text(document, width);
        CHECK_THAT(text, containing("2d4+1") && containing("src/read.c:10"));
        for (const std::string& line : split(text, '\n')) {
            CHECK(display_width(line) <= static_cast<std::size_t>(width));
        }
    }
    CHECK_THAT(terminal_text(document, 70), containing("Name    AC") && containing("Sources src/read.c:10-20"));
    CHECK_THAT(terminal_text(document, 30), containing("Name: dagger\n  AC: -3"));
}

} // namespace farlook::test
