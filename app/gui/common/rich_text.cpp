#include "app/gui/common/rich_text.h"

#include "app/gui/common/baseline.h"
#include "app/gui/common/text.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/text/strings.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace farlook::gui {
namespace {

/// Qt lays out every row of a text table at once, so a long one starts folded.
constexpr std::size_t rows_before_folding = 80;
constexpr auto fixed_families = "font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace;";

QString css_color(const QColor& color) {
    return "color:" + color.name() + ';';
}

QString css_background(const QColor& color) {
    return "background-color:" + color.name() + ';';
}

QString html_element(const char* name, const QString& style, const QString& content, const QString& attributes = {}) {
    return QString("<%1 %2 style=\"%3\">%4</%1>").arg(name, attributes, style, content);
}

/// Each column's percentage of the width, or nothing if the table fits unwrapped. Left to itself, Qt squeezes a column
/// of sentences as hard as one of numbers.
std::vector<int> column_shares(const doc::Table& table, const RichTextOptions& options) {
    std::vector<double> weights;
    std::size_t unwrapped = 0;
    double total = 0;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::size_t title = table.columns[column].title.in(options.language).size();
        std::size_t longest = std::min<std::size_t>(title, 10);
        for (std::size_t row = 0; row < std::min(table.rows.size(), rows_before_folding); ++row) {
            longest = std::max(longest, doc::plain_text(cell_at(table.rows[row], column), options.language).size());
        }
        unwrapped += std::max(longest, title) + 3;
        total += weights.emplace_back(std::pow(static_cast<double>(longest + 2), 0.7));
    }
    std::vector<int> shares;
    for (std::size_t column = 0; column < weights.size() && unwrapped > (options.wide ? 120U : 80U); ++column) {
        shares.push_back(static_cast<int>(94 * weights[column] / total));
    }
    return shares;
}

/// Beside a figure, a citation would look like an exponent, so the cells' citations go to the end of their row.
doc::Table citations_by_row(const doc::Table& table) {
    doc::Table cited;
    for (const doc::Row& row : table.rows) {
        std::vector<Source>& sources = cited.rows.emplace_back(doc::Row{{}, row.sources}).sources;
        for (const doc::Cell& cell : row.cells) {
            sources.insert(sources.end(), cell.sources.begin(), cell.sources.end());
        }
    }
    return cited;
}

class RichTextWriter {
public:
    RichTextWriter(const doc::Document& document, const RichTextOptions& options)
        : document_(document), options_(options), theme_(options.theme) {
        if (options.baseline != nullptr) {
            baseline_.emplace(*options.baseline);
        }
    }

    RichText whole() {
        if (options_.title && !document_.title.empty()) {
            result_.html =
                html_element("p", size(1.9) + "font-weight:700; margin:0; line-height:140%;", words(document_.title));
        }
        const auto& blocks = document_.blocks;
        // A box floats from where it stands, so the first one goes ahead of the opening paragraphs.
        const auto opening_ends = std::find_if(blocks.begin(), blocks.end(), [](const doc::Block& block) {
            return !std::holds_alternative<doc::Paragraph>(block);
        });
        const auto* box =
            options_.wide && opening_ends != blocks.end() ? std::get_if<doc::FactBox>(&*opening_ends) : nullptr;
        if (box != nullptr) {
            result_.html += write(*box);
        }
        for (; block_ < blocks.size(); ++block_) {
            if (box == nullptr || &blocks[block_] != &*opening_ends) {
                result_.html += std::visit([&](const auto& part) { return write(part); }, blocks[block_]);
            }
        }
        result_.html += footnotes();
        return std::move(result_);
    }

    QString preview() {
        cite_ = false;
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
    QString words(const Phrase& phrase) const { return escaped(phrase.in(options_.language)); }
    QString size(double scale) const { return QString("font-size:%1pt;").arg(options_.points * scale); }
    QString muted(const QString& html) const { return html_element("span", css_color(theme_.muted), html); }
    QString rule() const { return "border-bottom:1px solid " + theme_.border.name() + ';'; }

    QString anchor(Anchor target, const QString& html, const QColor& color) {
        result_.anchors.push_back(std::move(target));
        return html_element("a", "text-decoration:none;" + css_color(color), html,
                            QString("href=\"farlook:%1\"").arg(result_.anchors.size() - 1));
    }

    /// A sign as well as a tint, for those who cannot see the tint.
    QString marked(const QString& html) {
        ++result_.differences;
        return html_element("span", css_background(theme_.marked), "<b>◆</b>&nbsp;" + html);
    }

    QString compared(const doc::Inlines& content) {
        return baseline_ && !baseline_->has(content) ? marked(write(content)) : write(content);
    }

    QString write(const doc::Text& text) const {
        QString html = words(text.text);
        switch (text.style) {
        case doc::Style::Strong:
            return "<b>" + html + "</b>";
        case doc::Style::Emphasis:
            return "<i>" + html + "</i>";
        case doc::Style::Code:
            return html_element("span", fixed_families + css_background(theme_.frame), html);
        case doc::Style::Muted:
            return muted(html);
        case doc::Style::Danger:
            return html_element("b", css_color(theme_.fatal), html);
        default:
            return html;
        }
    }

    QString write(const doc::Link& link) {
        return anchor({link}, escaped(link_label(link, options_.language)), theme_.accent);
    }

    QString write(const doc::Glyph& glyph) const {
        const QString symbol = glyph.symbol == ' ' ? "&nbsp;" : escaped({&glyph.symbol, 1});
        const QColor color(qt(glyph_color(glyph.color).web));
        return html_element("span", css_background(theme_.terminal),
                            "&nbsp;" + html_element("b", fixed_families + css_color(color), symbol) + "&nbsp;");
    }

    QString write(const doc::Chance& chance) const { return "<b>" + words(Phrase::chance(chance.value)) + "</b>"; }

    QString write(const doc::Message& message) {
        const QString html = "<i>“" + escaped(message.text) + "”</i>";
        return message.meaning.empty() ? html : anchor({message}, html, theme_.text);
    }

    QString write(const doc::Citation& citation) {
        if (!cite_) {
            return {};
        }
        const QString number = QString("[%1]").arg(footnotes_.number(citation.source));
        return "<sup>" + anchor({citation.source}, number, theme_.accent) + "</sup>";
    }

    /// Only the first few get a mark. All are listed under the document.
    QString cite(const std::vector<Source>& sources) {
        QString html;
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const QString mark = write(doc::Citation{sources[index]});
            html += index < 3 ? mark : index == 3 ? "<sup>…</sup>" : QString();
        }
        return html;
    }

    QString write(const doc::Inlines& content) {
        QString html;
        for (const doc::Inline& part : content) {
            html += std::visit([&](const auto& known) { return write(known); }, part);
        }
        return html;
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
                    "title=\"" + qt(key.name.in(options_.language)).toHtmlEscaped() + '"');
                square = end;
            }
            rows += html_element("p", fixed_families + size(options_.wide ? 1.0 : 0.8) + "margin:0; white-space:pre;",
                                 squares);
        }
        const QString caption = html_element("p", "margin:8px 0 6px 0;", write(map_caption(map).content));
        QStringList legend;
        for (const doc::ListItem& entry : doc::legend_of(map).items) {
            legend << "<nobr>" + write(entry.content) + "</nobr>";
        }
        return caption +
               html_element("table", css_background(theme_.terminal), "<tr><td>" + rows + "</td></tr>",
                            "cellspacing=0 cellpadding=10") +
               html_element("p", size(0.9) + "margin:8px 0 14px 0; line-height:150%;", legend.join(" &nbsp; "));
    }

    QString write(const doc::FactBox& box) {
        const QString glyph = box.glyph ? html_element("span", size(1.5), write(*box.glyph)) + "&nbsp; " : QString();
        const QString name = glyph + "<b>" + escaped(box.name) + "</b>" + write(citations(box.sources));
        QString rows = "<tr>" + html_element("td", rule() + "padding:10px 12px;", name, "colspan=2") + "</tr>";
        for (const doc::Fact& fact : box.facts) {
            QString value = write(cited_content(fact.cell));
            const auto other = baseline_ ? baseline_->other_value(box, fact) : std::nullopt;
            if (other || fact.cell.differs) {
                const QString before = other ? escaped(doc::plain_text(*other, options_.language)) : QString();
                value = marked(value);
                if (!before.isEmpty()) {
                    value += "<br>" + muted(escaped(joined(options_.baseline->games, ", ")) + ": " + before);
                }
            }
            const QString style = size(0.92) + "padding:4px 12px;";
            rows += "<tr>" + html_element("td", style + "padding-right:0;", muted(words(fact.label)), "width=42%") +
                    html_element("td", style, value) + "</tr>";
        }
        rows += "<tr><td colspan=2 style='font-size:3px'></td></tr>";
        const bool floats = options_.wide && !std::exchange(has_box_, true);
        return html_element("table",
                            css_background(theme_.card) +
                                (floats ? "float:right; margin:0 0 12px 22px;" : "margin:8px 0 14px 0;"),
                            rows, floats ? "cellspacing=0 width=38%" : "cellspacing=0 width=100%");
    }

    QString write(const doc::Table& table) {
        const TableSources sources(citations_by_row(table));
        const bool rows_cite =
            std::any_of(sources.by_row.begin(), sources.by_row.end(), [](const auto& own) { return !own.empty(); });
        const bool folded = table.rows.size() > rows_before_folding && !options_.long_tables.contains(block_);
        const std::vector<int> shares = column_shares(table, options_);
        std::vector<QString> alignments;
        QString rows = "<tr>";
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            alignments.emplace_back(is_number_column(table, column) ? "align=right" : "align=left");
            const QString title =
                anchor({Anchor::Sort{block_, column}}, words(table.columns[column].title), theme_.muted);
            rows += html_element("th", rule() + size(0.9) + css_background(theme_.frame) + "padding:6px 10px;", title,
                                 alignments.back() +
                                     (shares.empty() ? QString() : QString(" width=%1%").arg(shares[column])));
        }
        rows += (rows_cite ? html_element("th", rule() + css_background(theme_.frame), {}) : QString()) + "</tr>";
        const QString caption = table.caption.empty() ? QString() : words(table.caption);
        const QString common = cite(sources.common);
        for (std::size_t index = 0; index < (folded ? rows_before_folding : table.rows.size()); ++index) {
            rows += "<tr>" + write(table.rows[index], alignments);
            rows += (rows_cite
                         ? html_element("td", rule() + "padding:5px 4px; white-space:pre;", cite(sources.by_row[index]))
                         : QString()) +
                    "</tr>";
        }
        QStringList actions;
        if (folded) {
            actions << anchor({Anchor::ShowAll{block_}},
                              "<b>" + QObject::tr("Show all %1 rows").arg(table.rows.size()) + "</b>", theme_.accent);
        }
        if (table.question) {
            actions << anchor({*table.question}, QObject::tr("Try it with other settings"), theme_.accent);
        }
        actions << anchor({Anchor::Copy{block_}}, QObject::tr("Copy as wiki markup"), theme_.muted);
        return (caption.isEmpty() ? caption
                                  : html_element("p", "margin:8px 0 6px 0; font-weight:600;", caption + common)) +
               html_element("table", "border-collapse:collapse; margin-top:6px;", rows, "cellspacing=0") +
               html_element("p", size(0.85) + "margin:5px 0 14px 0;",
                            actions.join(muted(" &nbsp;·&nbsp; ")) + (caption.isEmpty() ? common : QString()));
    }

    QString write(const doc::Row& row, const std::vector<QString>& alignments) {
        const bool is_new = baseline_ && !baseline_->has(row);
        QString cells;
        for (std::size_t column = 0; column < alignments.size(); ++column) {
            const doc::Cell& cell = cell_at(row, column);
            QString html = write(doc::content_of(cell));
            if (cell.differs || (is_new && column == 0)) {
                html = marked(html);
            }
            const QString tint = is_new || cell.differs ? css_background(theme_.marked) : QString();
            cells += html_element("td", rule() + tint + size(0.95) + "padding:5px 10px;", html, alignments[column]);
        }
        return cells;
    }

    QString footnotes() {
        QString lines;
        int number = 0;
        for (const Source& source : footnotes_.sources()) {
            lines += html_element("p", size(0.85) + "margin:0 0 2px 0;",
                                  muted(QString("[%1] ").arg(++number)) +
                                      anchor({source}, escaped(full_source_text(source)), theme_.muted));
        }
        return lines.isEmpty() ? lines
                               : html_element("p", size(0.9) + "margin:22px 0 6px 0; font-weight:600;",
                                              muted(QObject::tr("Citations"))) +
                                     lines;
    }

    const doc::Document& document_;
    const RichTextOptions& options_;
    const Theme& theme_;
    std::optional<Baseline> baseline_;
    Footnotes footnotes_;
    RichText result_;
    std::size_t block_ = 0;
    bool cite_ = true;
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
