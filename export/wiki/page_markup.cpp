#include "export/formats/formats.h"
#include "export/formats/layout.h"
#include "export/wiki/escape.h"
#include "export/wiki/table_markup.h"
#include "model/document/map.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

std::string wiki_heading(const doc::Heading& heading, const WikiInlines& inlines) {
    const std::string marks(static_cast<std::size_t>(std::clamp(heading.level, 2, 6)), '=');
    return marks + ' ' + inlines(heading.text) + ' ' + marks + '\n';
}

/// The wiki's message template is a block of its own, so it serves only a line that is a message and its meaning.
std::string wiki_message_block(const doc::Inlines& content, const WikiInlines& inlines) {
    const std::string by_message = inlines.name("markup", "message");
    const auto* message = content.empty() ? nullptr : std::get_if<doc::Message>(&content.front());
    if (by_message.empty() || message == nullptr) {
        return {};
    }
    const std::string meaning = inlines(message->meaning) + inlines(doc::Inlines(content.begin() + 1, content.end()));
    const std::size_t start = std::min(meaning.find_first_not_of(" :"), meaning.size());
    const bool is_own_sentence = start < meaning.size() && (meaning[start] < 'a' || meaning[start] > 'z');
    if (message->meaning.empty() && !is_own_sentence) {
        return {};
    }
    // A bare equals sign, as in a reference's name, would make the parameter a named one.
    const bool needs_number = meaning.find("<ref ") != std::string::npos || meaning.find("<span ") != std::string::npos;
    return "{{" + by_message + '|' + wiki_line(wiki_text(message->text)) + (needs_number ? "|2=" : "|") +
           wiki_line(meaning.substr(start)) + "}}\n";
}

std::string wiki_items(const std::vector<doc::ListItem>& items, const std::string& marks, const WikiInlines& inlines) {
    std::string result;
    for (const doc::ListItem& item : items) {
        const std::string message =
            marks == "*" && item.children.empty() ? wiki_message_block(item.content, inlines) : "";
        result += message.empty() ? marks + ' ' + inlines(item.content) + '\n' : message;
        result += wiki_items(item.children, marks + '*', inlines);
    }
    return result;
}

/// One paragraph with line breaks: within <pre> there could be no colours.
std::string wiki_map(const doc::Map& map, const WikiInlines& inlines) {
    std::string result = inlines(map_caption(map).content) +
                         "\n<div style=\"background:#000;color:#c0c0c0;font-family:monospace;line-height:1.15;"
                         "white-space:nowrap;overflow-x:auto;padding:0.5em\">\n";
    for (std::size_t row = 0; row < map.rows.size(); ++row) {
        std::string line;
        for (const doc::MapRun& run : doc::runs_of(map, row)) {
            const GlyphColor& color = glyph_color(run.key->glyph.color);
            const std::string symbols = replaced(wiki_text(run.symbols), " ", "&nbsp;");
            line += color.name == "gray"
                        ? symbols
                        : "<span style=\"color:" + std::string(color.web) + "\">" + symbols + "</span>";
        }
        result += wiki_line(line) + "<br/>\n";
    }
    return result + "</div>\n" + wiki_items(doc::legend_of(map).items, "*", inlines);
}

} // namespace

std::string write_mediawiki(const doc::Document& document, const ExportOptions& options) {
    const WikiInlines inlines(document, options);
    const Overloaded block_markup{
        [&](const doc::Heading& heading) { return wiki_heading(heading, inlines); },
        [&](const doc::Paragraph& paragraph) { return wiki_line(inlines(paragraph.content)) + '\n'; },
        [&](const doc::List& list) { return wiki_items(list.items, list.numbered ? "#" : "*", inlines); },
        [&](const doc::Map& map) { return wiki_map(map, inlines); },
        [&](const doc::FactBox& box) { return wiki_box(box, inlines); },
        [&](const doc::Table& table) { return wiki_table(table, inlines); },
    };
    std::vector<std::string> parts;
    parts.reserve(document.blocks.size());
    for (const doc::Block& block : document.blocks) {
        parts.push_back(std::visit(block_markup, block));
    }
    std::erase(parts, "");
    std::string page = joined(parts, "\n");
    if (!is_whole_page(document)) {
        return page;
    }
    if (page.find("<ref ") != std::string::npos || page.find("|version=") != std::string::npos) {
        page += '\n' + wiki_heading({tr("References")}, inlines) + "<references/>\n";
    }
    const std::string version_tag = document.games.size() == 1 ? inlines.name("games", document.games.front()) : "";
    return version_tag.empty() ? page : page + "\n{{" + version_tag + "}}\n";
}

} // namespace farlook
