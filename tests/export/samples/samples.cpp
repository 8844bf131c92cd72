#include "tests/export/samples/samples.h"

#include "export/wiki/command_comment.h"
#include "model/document/cells.h"
#include "model/text/errors.h"

namespace farlook::test {

std::vector<std::string> hostile_texts() {
    // clang-format off
    std::vector<std::string> texts{
        "=SUM(A1)", "@SUM(A1)", "+1+1", "-2+3", "{{x}}", "{{{1}}}", "<b>", "</td>", "<script>alert(1)</script>",
        "[[x]]", "[[Category:x]]", "Category:x", "[x](y)", "![x](y)", "a || b", "a !! b", "|}", "{|", "|-", "''x''",
        "'''x'''", "~~~~", "__TOC__", "----", "== x ==", "* x", "# x", "1. x", "; a : b", "<!-- x -->", "-->",
        "<ref>x</ref>", "<nowiki>", "&amp;", "&#65;", "**x**", "_x_", "`x`", "~~x~~", "a\\", "a\\|b", "\"a\",b",
        "-{x}-", "http://example.org/x", "www.example.org", "mailto:x", "ISBN 0123456789", "#REDIRECT x", "]]>", "%41",
        "../x", "Grüße", "巻物", "hero's",
    };
    // clang-format on
    for (char character = '!'; character <= '~'; ++character) {
        texts.emplace_back(1, character);
        texts.emplace_back(2, character);
        texts.push_back(std::string("a") + character + 'b');
    }
    return texts;
}

doc::Table hostile_table() {
    doc::Table table{"a | b !! {{c}}", {{"name", "a !! b"}, {"bold", "a || b"}, {"label", "<b>"}, {"target", "=A1"}}};
    for (const std::string& text : hostile_texts()) {
        table.rows.push_back({{{text},
                               {text, {doc::Text{text, doc::Style::Strong}}},
                               {text, {doc::Link{"moat", text}}},
                               doc::link_cell(text)}});
    }
    return table;
}

doc::Document hostile_prose() {
    doc::Document document;
    for (const std::string& text : hostile_texts()) {
        document.blocks.emplace_back(doc::Heading{text, 3});
        document.blocks.emplace_back(doc::paragraph(text));
        document.blocks.emplace_back(doc::bullet_list({text}));
    }
    return document;
}

doc::Table glyph_table() {
    doc::Table table{{}, {{"code", "Code"}, {"glyph", "Glyph"}}};
    for (char symbol = ' '; symbol <= '~'; ++symbol) {
        table.rows.push_back(
            {{doc::number_cell(symbol), {std::string(1, symbol), {doc::Glyph{symbol, "bright-blue"}}}}});
    }
    return table;
}

Source sample_source(int line) {
    return {"3.6.7",    "src/read.c",    line,
            "seffects", "NetHack 3.6.7", "https://example.org/read.c#L" + std::to_string(line)};
}

doc::Table typed_table() {
    const std::vector<std::string> list{"fire", "cold"};
    return {.caption = "Kinds",
            .columns = {{"name", tr("Name")},
                        {"ac", "AC"},
                        {"chance", "Chance"},
                        {"mean", "Mean"},
                        {"damage", "Damage"},
                        {"flies", "Flies"},
                        {"resists", "Resists"},
                        {"note", "Note"}},
            .rows = {{{doc::link_cell("dagger"),
                       doc::number_cell(-3),
                       doc::chance_cell(fraction(2, 12)),
                       {doc::Decimal{fraction(-5, 2)}},
                       {doc::DiceRoll{2, 4, 1}},
                       {true},
                       {list},
                       {}},
                      {sample_source(10)}},
                     {{doc::link_cell("moat"), doc::number_cell(10), doc::chance_cell(fraction(2, 3))},
                      {sample_source(20)}}},
            .command = {"table", "kinds", "--where", "ac>-5"}};
}

doc::Document sample_article() {
    const doc::FactBox box{
        "monster",
        "gray dragon",
        doc::Glyph{'D', "gray", "gray dragon"},
        {{"level", "Level", doc::number_cell(15)}, {"ac", "AC", doc::number_cell(-1)}, {"flies", "Flies", {true}}},
        {sample_source(1)}};
    const doc::Paragraph prose{{doc::Text{"Throw "}, doc::Link{"dagger", "daggers"}, doc::Text{" with chance "},
                                doc::Chance{fraction(1, 6)}, doc::Text{"."}, doc::Citation{sample_source(2)}}};
    const doc::List messages{{{{doc::Message{"You die...", "It won."}, doc::Citation{sample_source(3)}}}}};
    doc::Table table = typed_table();
    table.command.clear();
    return {"gray dragon", {"3.6.7"}, {box, prose, doc::Heading{"Messages"}, messages, table}};
}

BulkContents sample_contents() {
    const auto plain_page = [](const std::string& name) {
        return BulkPage{name, doc::Link::To::Page, "Pages",
                        [=] { return doc::Document{name, {}, {doc::paragraph(name)}}; }};
    };
    const auto table_page = [](const std::string& name, doc::Table (*make)()) {
        return BulkPage{name, doc::Link::To::Table, "Tables", [=] { return doc::Document{name, {"3.6.7"}, {make()}}; }};
    };
    return {"A <game>",
            "3.6.7",
            {{"gray dragon", doc::Link::To::Page, "Monsters", sample_article},
             plain_page("dagger"),
             plain_page("Dagger"),
             plain_page("index"),
             plain_page("../<b>"),
             table_page("kinds", typed_table),
             table_page("hostile", hostile_table)}};
}

doc::Table sample_facts(const std::string& game, const std::string& name) {
    using Words = std::vector<std::string>;
    const bool is_old = game == "old";
    doc::Table table{.command = {"table", name}};
    const auto add = [&](const std::string& subject, const std::vector<doc::Value>& values) {
        doc::Row row{{doc::link_cell(subject)}, {sample_source(static_cast<int>(table.rows.size()) + 1)}};
        for (const doc::Value& value : values) {
            row.cells.push_back({value});
        }
        table.rows.push_back(row);
    };
    if (name == "items") {
        table.columns = {{"name", "Name"},
                         {"price", "Price"},
                         {"weight", "Weight"},
                         {"material", "Material"},
                         {"small-damage", "Damage (small)"},
                         {"large-damage", "Base die (large)"}};
        add("dagger", {4L, 10L, "iron", "d4"});
        add("mace", {5L, 30L, "iron", "2d4+1", "d6"});
        add("robe", {is_old ? 40L : 50L, 15L, "cloth", {}});
        add("crown", {1200L, 15L, is_old ? "silver" : "gold", {}});
        add("wand of death", {500L, 7L, {}, {}});
    } else if (name == "artifacts") {
        table.columns = {{"name", "Name"}, {"price", "Price"}};
        add("The Orb", {3500L});
    } else {
        table.columns = {
            {"name", "Name"}, {"level", "Level"}, {"ac", "AC"}, {"flies", "Flies"}, {"resistances", "Resistances"}};
        add("gray dragon", {15L, -1L, true, Words{}});
        add("Death", {30L, -5L, true, Words{"fire", "cold"}});
        add("wererat", {2L, 6L, false, Words{"poison"}});
        add("wererat", {2L, 10L, false, Words{"poison"}});
    }
    return table;
}

AuditOptions sample_audit_options() {
    const auto run = [](const std::vector<std::string>& arguments) -> doc::Document {
        if (arguments.size() != 4 || arguments.front() != "table") {
            throw BadInput("no such table");
        }
        const std::string game = option_value(arguments, "--game").value_or("");
        return {{}, {game}, {sample_facts(game, arguments[1])}};
    };
    return {.game = "new",
            .games = {{"old", "Old", {}, true}, {"new", "New", {}, true}},
            .facts = remembered_facts(sample_facts),
            .run_command = run};
}

std::string written(const doc::Document& document, Format format, Dialect dialect) {
    return write_document(document, {format, dialect});
}

std::string written(const doc::Table& table, Format format, Dialect dialect) {
    return written(doc::Document{{}, {"3.6.7"}, {table}}, format, dialect);
}

} // namespace farlook::test
