#include "export/formats/formats.h"
#include "export/formats/layout.h"
#include "export/wiki/article/article.h"
#include "export/wiki/article/infobox.h"
#include "export/wiki/article/references.h"
#include "export/wiki/escape.h"
#include "export/wiki/table_markup.h"
#include "model/document/cells.h"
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
bool fits_message_template(const doc::ListItem& item, const WikiInlines& inlines) {
    const auto* message = item.content.empty() ? nullptr : std::get_if<doc::Message>(&item.content.front());
    if (message == nullptr || !item.children.empty() || inlines.name("markup", "message").empty()) {
        return false;
    }
    const std::string rest = doc::plain_text(doc::Inlines(item.content.begin() + 1, item.content.end()));
    const std::size_t start = rest.find_first_not_of(" :");
    return !message->meaning.empty() || (start != std::string::npos && (rest[start] < 'a' || rest[start] > 'z'));
}

/// For the items from `first` on that have its meaning, which it steps past.
std::string wiki_messages(const std::vector<doc::ListItem>& items, std::size_t& first, const WikiInlines& inlines) {
    const auto meaning_of = [](doc::Inlines content) {
        content.front() = doc::Text{std::get<doc::Message>(content.front()).meaning};
        return content;
    };
    const doc::Inlines shared = meaning_of(items[first].content);
    std::vector<std::string> texts;
    for (; first < items.size() && fits_message_template(items[first], inlines) &&
           doc::plain_text(meaning_of(items[first].content)) == doc::plain_text(shared) &&
           sources_of(doc::Cell{{}, items[first].content}) == sources_of(doc::Cell{{}, shared});
         ++first) {
        const std::string text = wiki_line(wiki_text(std::get<doc::Message>(items[first].content.front()).text));
        texts.insert(texts.end(), std::count(texts.begin(), texts.end(), text) == 0 ? 1 : 0, text);
    }
    const std::string meaning = inlines(shared);
    // A bare equals sign, as in a style, would make the parameter a named one.
    const bool needs_number = meaning.find("<span ") != std::string::npos;
    return "{{" + inlines.name("markup", "message") + '|' + joined(texts, "<br>") + (needs_number ? "|2=" : "|") +
           wiki_line(meaning.substr(std::min(meaning.find_first_not_of(" :"), meaning.size()))) + "}}\n";
}

std::string wiki_items(const std::vector<doc::ListItem>& items, const std::string& marks, const WikiInlines& inlines) {
    std::string result;
    for (std::size_t each = 0; each < items.size();) {
        if (marks == "*" && fits_message_template(items[each], inlines)) {
            result += wiki_messages(items, each, inlines);
        } else {
            result += marks + ' ' + inlines(items[each].content) + '\n' +
                      wiki_items(items[each].children, marks + '*', inlines);
            ++each;
        }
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

std::string wiki_blocks(const doc::Document& document, const WikiInlines& inlines) {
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
    return joined(parts, "\n");
}

std::string wiki_categories(const doc::Subject& subject, const WikiInlines& inlines) {
    const auto templates = inlines.options().templates ? inlines.options().templates : WikiTemplates::built_in();
    std::string category = templates->name("categories", subject.kind);
    category =
        category.empty() ? templates->name("categories", subject.kind.substr(0, subject.kind.find('/'))) : category;
    return category.empty() ? "" : "[[Category:" + category + "]]\n";
}

} // namespace

std::string write_mediawiki(const doc::Document& document, const ExportOptions& options) {
    const doc::Document article = wiki_article(document, options);
    if (!is_whole_page(article)) {
        return wiki_blocks(article, WikiInlines(article, options));
    }
    CitationTemplates templated;
    const WikiInlines inlines(article, options, &templated);
    std::string page = with_short_references(wiki_blocks(article, inlines), templated);
    if (article.is_excerpt) {
        return page;
    }
    if (page.find("<ref ") != std::string::npos || page.find("|version=") != std::string::npos) {
        page += '\n' + wiki_heading({tr("References")}, inlines) + "<references/>\n";
    }
    const bool has_main_game = article.games.size() == 1 || (article.subject && !article.games.empty());
    const std::string tag = has_main_game ? inlines.name("games", article.games.front()) : "";
    const std::string foot =
        (tag.empty() ? "" : "{{" + tag + "}}\n") + (article.subject ? wiki_categories(*article.subject, inlines) : "");
    return foot.empty() ? page : page + '\n' + foot;
}

} // namespace farlook
