#include "app/gui/common/rich_text.h"

#include "app/gui/common/rich_inlines.h"
#include "app/gui/common/rich_table.h"
#include "app/gui/common/text.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::gui {
namespace {

class RichTextWriter : RichInlines {
public:
    RichTextWriter(const doc::Document& document, const RichTextOptions& options)
        : RichInlines(options), document_(document) {}

    RichText whole() {
        if (options.title && !document_.title.empty()) {
            result.html =
                html_element("p", size(1.9) + "font-weight:700; margin:0; line-height:140%;", words(document_.title));
        }
        const auto& blocks = document_.blocks;
        // A box floats from where it stands, so the first one goes ahead of the opening paragraphs.
        const auto opening_ends = std::find_if(blocks.begin(), blocks.end(), [](const doc::Block& block) {
            return !std::holds_alternative<doc::Paragraph>(block);
        });
        const auto* box =
            options.wide && opening_ends != blocks.end() ? std::get_if<doc::FactBox>(&*opening_ends) : nullptr;
        if (box != nullptr) {
            result.html += write(*box);
        }
        for (; block_ < blocks.size(); ++block_) {
            if (box == nullptr || &blocks[block_] != &*opening_ends) {
                result.html += std::visit([&](const auto& part) { return write(part); }, blocks[block_]);
            }
        }
        result.html += footnotes();
        return std::move(result);
    }

    QString preview() {
        cites = false;
        QString glyph;
        QStringList facts;
        QString opening;
        for (const doc::Block& block : document_.blocks) {
            if (const auto* box = std::get_if<doc::FactBox>(&block); box != nullptr && facts.isEmpty()) {
                glyph = box->glyph ? write(*box->glyph) + ' ' : QString();
                for (std::size_t index = 0; index < std::min<std::size_t>(box->facts.size(), 6); ++index) {
                    facts << muted(words(box->facts[index].label)) + "&nbsp; " +
                                 write(doc::content_of(box->facts[index].cell));
                }
            } else if (const auto* text = std::get_if<doc::Paragraph>(&block); text != nullptr && opening.isEmpty()) {
                opening = "<p>" + write(text->content) + "</p>";
            }
        }
        return "<table width=340><tr><td>" + glyph + "<b>" + words(document_.title) + "</b>" + opening +
               (facts.isEmpty() ? QString() : "<p>" + facts.join("<br>") + "</p>") + "</td></tr></table>";
    }

private:
    using RichInlines::write;

    QString compared(const doc::Inlines& content) {
        return baseline && !baseline->has(content) ? marked(write(content)) : write(content);
    }

    QString write(const doc::Heading& heading) const {
        const bool major = heading.level <= 2;
        return html_element(major ? "h2" : "h3", QString("margin:%1px 0 6px 0;").arg(major ? 22 : 14),
                            html_element("span", size(major ? 1.3 : 1.08), words(heading.text)));
    }

    QString write(const doc::Paragraph& paragraph) {
        return html_element("p", "margin:0 0 10px 0; line-height:135%;", compared(paragraph.content));
    }

    QString write(const std::vector<doc::ListItem>& items, bool numbered, int space_after) {
        QString html;
        for (const doc::ListItem& item : items) {
            const QString own = compared(item.content);
            html += html_element("li", "margin-bottom:3px; line-height:125%;", own + write(item.children, false, 0));
        }
        const QString style = QString("margin-top:0; margin-bottom:%1px;").arg(space_after);
        return items.empty() ? html : html_element(numbered ? "ol" : "ul", style, html);
    }

    QString write(const doc::List& list) { return write(list.items, list.numbered, 10); }

    /// Each row is a block and each square's name is its tool tip, which is what MapCursor goes by.
    QString write(const doc::Map& map) {
        QString rows;
        for (const std::vector<std::size_t>& row : map.rows) {
            QString squares;
            for (auto square = row.begin(); square != row.end();) {
                const auto end = std::find_if(square, row.end(), [&](std::size_t other) { return other != *square; });
                const doc::MapKey& key = map.keys.at(*square);
                squares += html_element(
                    "span", css_color(QColor(qt(glyph_color(key.glyph.color).web))),
                    QString(end - square, QLatin1Char(key.glyph.symbol)).toHtmlEscaped().replace(' ', "&nbsp;"),
                    "title=\"" + qt(key.name.in(options.language)).toHtmlEscaped() + '"');
                square = end;
            }
            rows += html_element("p", fixed_families + size(options.wide ? 1.0 : 0.8) + "margin:0; white-space:pre;",
                                 squares);
        }
        const QString caption = html_element("p", "margin:8px 0 6px 0;", write(map_caption(map).content));
        QStringList legend;
        for (const doc::ListItem& entry : doc::legend_of(map).items) {
            legend << "<nobr>" + write(entry.content) + "</nobr>";
        }
        return caption +
               html_element("table", css_background(theme.terminal), "<tr><td>" + rows + "</td></tr>",
                            "cellspacing=0 cellpadding=10") +
               html_element("p", size(0.9) + "margin:8px 0 14px 0; line-height:150%;", legend.join(" &nbsp; "));
    }

    QString write(const doc::FactBox& box) {
        const QString glyph = box.glyph ? html_element("span", size(1.5), write(*box.glyph)) + "&nbsp; " : QString();
        const QString name = glyph + "<b>" + escaped(box.name) + "</b>" + write(citations(box.sources));
        const bool floats = options.wide && !std::exchange(has_box_, true);
        // Across the page, short facts stand two to a row, so that the text below starts on the first screen.
        const bool in_pairs = !floats && options.width >= 48 * options.points;
        const QString whole_row = in_pairs ? "colspan=4" : "colspan=2";
        QString rows = "<tr>" + html_element("td", rule() + "padding:10px 12px;", name, whole_row) + "</tr>";
        bool half_full = false;
        for (const doc::Fact& fact : box.facts) {
            QString value = write(cited_content(fact.cell));
            const auto other = baseline ? baseline->other_value(box, fact) : std::nullopt;
            if (other || fact.cell.differs) {
                const QString before = other ? escaped(doc::plain_text(*other, options.language)) : QString();
                value = marked(value);
                if (!before.isEmpty()) {
                    value += "<br>" + muted(escaped(joined(options.baseline->games, ", ")) + ": " + before);
                }
            }
            const QString style = size(0.92) + "padding:4px 12px;";
            const bool is_half = in_pairs && doc::plain_text(fact.cell, options.language).size() <= 18;
            const bool joins = half_full && is_half;
            rows += joins ? "" : half_full ? "</tr><tr>" : "<tr>";
            rows += html_element("td", style + "padding-right:0;", muted(words(fact.label)),
                                 in_pairs ? "width=23%" : "width=42%") +
                    html_element("td", style, value,
                                 is_half    ? "width=25%"
                                 : in_pairs ? "colspan=3"
                                            : "");
            half_full = is_half && !joins;
            rows += half_full ? "" : "</tr>";
        }
        rows += (half_full ? "</tr><tr>" : "<tr>") + html_element("td", "font-size:3px;", {}, whole_row) + "</tr>";
        return html_element("table",
                            css_background(theme.card) +
                                (floats ? "float:right; margin:0 0 12px 22px;" : "margin:8px 0 14px 0;"),
                            rows, floats ? "cellspacing=0 width=38%" : "cellspacing=0 width=99%");
    }

    QString write(const doc::Table& table) { return rich_table(*this, table, block_); }

    const doc::Document& document_;
    std::size_t block_ = 0;
    bool has_box_ = false;
};

} // namespace

RichText rich_text(const doc::Document& document, const RichTextOptions& options) {
    return RichTextWriter(document, options).whole();
}

QString preview_text(const doc::Document& document, const RichTextOptions& options) {
    return RichTextWriter(document, options).preview();
}

} // namespace farlook::gui
