#include "app/gui/common/rich_text.h"

#include "app/gui/common/baseline.h"
#include "app/gui/common/table_fit.h"
#include "app/gui/common/text.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/text/strings.h"

#include <QObject>

#include <algorithm>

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

    /// A long fraction tells a player nothing, and would wrap its column. Exports keep it.
    QString write(const doc::Chance& chance) const {
        constexpr int longest_denominator = 128;
        const QString text = words(Phrase::chance(chance.value));
        const bool is_long = chance.value.get_den() > longest_denominator && text.endsWith(')');
        return "<b>" + (is_long ? text.section('(', 1).chopped(1) : text) + "</b>";
    }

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
        const std::size_t most = options_.wide ? 3 : 1;
        QString html;
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const QString mark = write(doc::Citation{sources[index]});
            html += index < most ? mark : index == most ? "<sup>…</sup>" : QString();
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
        const bool floats = options_.wide && !std::exchange(has_box_, true);
        // Across the page, short facts stand two to a row, so that the text below starts on the first screen.
        const bool in_pairs = !floats && options_.width >= 48 * options_.points;
        const QString whole_row = in_pairs ? "colspan=4" : "colspan=2";
        QString rows = "<tr>" + html_element("td", rule() + "padding:10px 12px;", name, whole_row) + "</tr>";
        bool half_full = false;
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
            const bool is_half = in_pairs && doc::plain_text(fact.cell, options_.language).size() <= 18;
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
                            css_background(theme_.card) +
                                (floats ? "float:right; margin:0 0 12px 22px;" : "margin:8px 0 14px 0;"),
                            rows, floats ? "cellspacing=0 width=38%" : "cellspacing=0 width=99%");
    }

    QString write(const doc::Table& table) {
        const TableSources sources(citations_by_row(table));
        const bool rows_cite =
            std::any_of(sources.by_row.begin(), sources.by_row.end(), [](const auto& own) { return !own.empty(); });
        const bool folded = table.rows.size() > rows_before_folding && !options_.long_tables.contains(block_);
        const std::size_t shown = folded ? rows_before_folding : table.rows.size();
        const TableFit fit = fit_table(table, shown, rows_cite, options_);
        const auto share = [&](std::size_t index) {
            return fit.percents.empty() ? QString() : QString(" width=%1%").arg(fit.percents[index], 0, 'f', 2);
        };
        std::vector<QString> alignments;
        QString rows = "<tr>";
        for (const std::size_t column : fit.across) {
            alignments.emplace_back(is_number_column(table, column) ? "align=right" : "align=left");
            const QString title =
                anchor({Anchor::Sort{block_, column}}, words(table.columns[column].title), theme_.muted);
            rows += html_element("th", rule() + size(0.9) + css_background(theme_.frame) + "padding:6px 10px;", title,
                                 alignments.back() + share(alignments.size() - 1));
        }
        if (rows_cite && !fit.citing) {
            rows += html_element("th", rule() + css_background(theme_.frame), {}, share(fit.across.size()));
        }
        rows += "</tr>";
        const QString caption = table.caption.empty() ? QString() : words(table.caption);
        const QString common = cite(sources.common);
        for (std::size_t index = 0; index < shown; ++index) {
            rows += write(table, table.rows[index], fit, alignments, rows_cite ? &sources.by_row[index] : nullptr);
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
               html_element("table", "border-collapse:collapse; margin-top:6px;", rows,
                            fit.percents.empty() ? "cellspacing=0" : "cellspacing=0 width=99%") +
               html_element("p", size(0.85) + "margin:5px 0 14px 0;",
                            actions.join(muted(" &nbsp;·&nbsp; ")) + (caption.isEmpty() ? common : QString()));
    }

    /// `sources` is null if no row of the table has its own.
    QString write(const doc::Table& table, const doc::Row& row, const TableFit& fit,
                  const std::vector<QString>& alignments, const std::vector<Source>* sources) {
        const bool is_new = baseline_ && !baseline_->has(row);
        const auto content = [&](std::size_t column) {
            const doc::Cell& cell = cell_at(row, column);
            const QString html = write(doc::content_of(cell));
            return cell.differs || (is_new && column == 0) ? marked(html) : html;
        };
        const auto is_said = [&](std::size_t column) {
            return !doc::plain_text(cell_at(row, column), options_.language).empty();
        };
        const bool cites_below = fit.citing && std::count(fit.below.begin(), fit.below.end(), *fit.citing) > 0;
        const bool has_line = std::any_of(fit.below.begin(), fit.below.end(), is_said);
        const QString edge = has_line ? QString() : rule();
        const auto tint = [&](bool differs) { return is_new || differs ? css_background(theme_.marked) : QString(); };
        const auto marks = [&] { return sources == nullptr || sources->empty() ? QString() : ' ' + cite(*sources); };
        QString html = "<tr>";
        for (std::size_t index = 0; index < fit.across.size(); ++index) {
            const std::size_t column = fit.across[index];
            QString cell = content(column);
            cell += column == fit.citing || (cites_below && !has_line && index == 0) ? marks() : QString();
            html += html_element("td", edge + tint(cell_at(row, column).differs) + size(0.95) + "padding:5px 10px;",
                                 cell, alignments[index]);
        }
        if (sources != nullptr && !fit.citing) {
            html += html_element("td", edge + "padding:5px 4px; white-space:pre;", cite(*sources));
        }
        if (has_line) {
            QStringList parts;
            for (const std::size_t column : fit.below) {
                if (is_said(column)) {
                    parts << muted(words(table.columns[column].title) + ": ") + content(column);
                }
            }
            html += "</tr><tr>" + html_element("td", rule() + tint(false) + size(0.9) + "padding:0 10px 6px 24px;",
                                               parts.join("<br>") + (cites_below ? marks() : QString()),
                                               QString("colspan=%1").arg(fit.percents.size()));
        }
        return html + "</tr>";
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
