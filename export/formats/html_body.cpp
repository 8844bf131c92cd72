#include "export/formats/html.h"
#include "export/formats/layout.h"
#include "export/formats/unicode.h"
#include "model/document/map.h"
#include "model/text/overloaded.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

std::string html_text(std::string_view text) {
    return markup_escaped(printable(text));
}

std::string element(const std::string& name, const std::string& content, const std::string& css_class = {}) {
    return '<' + name + (css_class.empty() ? "" : " class=\"" + css_class + '"') + '>' + content + "</" + name + '>';
}

std::string anchor(const std::string& address, const std::string& content) {
    return address.empty() ? content : "<a href=\"" + html_text(address) + "\">" + content + "</a>";
}

class HtmlWriter {
public:
    HtmlWriter(const doc::Document& document, const ExportOptions& options) : document_(document), options_(options) {}

    std::string write() {
        std::string result = document_.title.empty() ? "" : block(doc::Heading{document_.title, 1});
        for (const doc::Block& each : document_.blocks) {
            result += std::visit([&](const auto& content) { return block(content); }, each);
        }
        if (footnotes_.sources().empty()) {
            return result;
        }
        std::string list = "\n";
        std::size_t number = 0;
        for (const Source& source : footnotes_.sources()) {
            list += "<li id=\"source-" + std::to_string(++number) + "\">" +
                    anchor(web_address(source), html_text(full_source_text(source))) + "</li>\n";
        }
        return result + block(doc::Heading{tr("Sources")}) + element("ol", list, "sources") + '\n';
    }

private:
    std::string said(const Phrase& phrase) const { return html_text(phrase.in(options_.language)); }

    std::string marked_up(const doc::Inlines& content) {
        static constexpr std::array<std::pair<const char*, const char*>, 6> by_style{
            {{"", ""}, {"strong", ""}, {"em", ""}, {"code", ""}, {"span", "muted"}, {"strong", "danger"}}};
        const Overloaded part{
            [&](const doc::Text& text) {
                const auto [name, css_class] = by_style.at(static_cast<std::size_t>(text.style));
                return text.style == doc::Style::Plain ? said(text.text) : element(name, said(text.text), css_class);
            },
            [&](const doc::Link& link) {
                return anchor(options_.link_target ? options_.link_target(link) : "",
                              html_text(link_label(link, options_.language)));
            },
            [&](const doc::Glyph& glyph) {
                return "<span class=\"glyph\" style=\"color:" + std::string(glyph_color(glyph.color).web) + "\">" +
                       html_text({&glyph.symbol, 1}) + "</span>";
            },
            [&](const doc::Chance& chance) { return said(Phrase::chance(chance.value)); },
            [&](const doc::Message& message) {
                return element("span", html_text('"' + message.text + '"'), "message") +
                       (message.meaning.empty() ? "" : " ") + said(message.meaning);
            },
            [&](const doc::Citation& citation) {
                const std::string number = std::to_string(footnotes_.number(citation.source));
                return element("sup", anchor("#source-" + number, '[' + number + ']'), "reference");
            },
        };
        std::string result;
        for (const doc::Inline& each : content) {
            result += std::visit(part, each);
        }
        return result;
    }

    std::string data_cell(const doc::Cell& cell, bool is_number, const std::vector<Source>& more_sources = {}) {
        std::string content = marked_up(cited_content(cell));
        content += marked_up(citations(more_sources));
        const std::string number_class = is_number ? "number" : "";
        return element("td", content, cell.differs ? number_class + (is_number ? " " : "") + "differs" : number_class);
    }

    std::string block(const doc::Heading& heading) const {
        return element('h' + std::to_string(std::clamp(heading.level, 1, 6)), said(heading.text)) + '\n';
    }

    std::string block(const doc::Paragraph& paragraph) { return element("p", marked_up(paragraph.content)) + '\n'; }

    std::string block(const doc::List& list) { return items(list.items, list.numbered); }

    std::string items(const std::vector<doc::ListItem>& list, bool numbered) {
        std::string content = "\n";
        for (const doc::ListItem& item : list) {
            const std::string own = marked_up(item.content);
            content += element("li", own + items(item.children, false)) + '\n';
        }
        return list.empty() ? "" : element(numbered ? "ol" : "ul", content) + '\n';
    }

    std::string block(const doc::Map& map) {
        std::string squares;
        for (const std::vector<std::size_t>& row : map.rows) {
            for (auto square = row.begin(); square != row.end();) {
                const auto end = std::find_if(square, row.end(), [&](std::size_t other) { return other != *square; });
                const doc::MapKey& key = map.keys.at(*square);
                squares += "<span style=\"color:" + std::string(glyph_color(key.glyph.color).web) + "\" title=\"" +
                           said(key.name) + "\">" +
                           html_text(std::string(static_cast<std::size_t>(end - square), key.glyph.symbol)) + "</span>";
                square = end;
            }
            squares += '\n';
        }
        const std::string caption = block(map_caption(map));
        return caption + element("pre", squares, "map") + '\n' + element("div", block(doc::legend_of(map)), "legend") +
               '\n';
    }

    std::string block(const doc::FactBox& box) {
        const std::string glyph = box.glyph ? marked_up({*box.glyph}) + ' ' : "";
        std::string content =
            '\n' + element("caption", glyph + html_text(box.name) + marked_up(citations(box.sources))) + '\n';
        for (const doc::Fact& fact : box.facts) {
            content += element("tr", "<th scope=\"row\">" + said(fact.label) + "</th>" + data_cell(fact.cell, false));
            content += '\n';
        }
        return element("table", content, "facts") + '\n';
    }

    std::string block(const doc::Table& table) {
        const TableSources sources(table);
        std::vector<bool> is_number;
        std::string titles;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            is_number.push_back(is_number_column(table, column));
            const std::string cited = column == 0 ? marked_up(citations(sources.common)) : "";
            titles += element("th", said(table.columns[column].title) + cited, is_number.back() ? "number" : "");
        }
        titles += sources.fill_column ? element("th", said(tr("Source"))) : "";
        std::string rows = "\n";
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::vector<Source>& own = sources.by_row[row];
            std::string cells;
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                cells += data_cell(cell_at(table.rows[row], column), is_number[column],
                                   column == 0 && !sources.fill_column ? own : std::vector<Source>());
            }
            if (sources.fill_column) {
                const std::string link =
                    own.empty() ? "" : anchor(web_address(own[0]), html_text(short_source_text(own[0], document_)));
                cells += element("td", link, "source");
            }
            rows += element("tr", cells) + '\n';
        }
        const bool has_caption = !table.caption.empty() && table.caption != document_.title;
        const std::string content = (has_caption ? '\n' + element("caption", said(table.caption)) : "") + '\n' +
                                    element("thead", element("tr", titles)) + '\n' + element("tbody", rows);
        return element("div", element("table", content), "wide") + '\n';
    }

    const doc::Document& document_;
    const ExportOptions& options_;
    Footnotes footnotes_;
};

} // namespace

std::string html_body(const doc::Document& document, const ExportOptions& options) {
    return HtmlWriter(document, options).write();
}

} // namespace farlook
