#include "app/gui/common/rich_table.h"

#include "app/gui/common/table_fit.h"
#include "model/document/cells.h"

#include <QObject>
#include <algorithm>

namespace farlook::gui {
namespace {

/// Qt lays out every row of a text table at once, so a long one starts folded.
constexpr std::size_t rows_before_folding = 80;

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

/// `sources` is null if no row of the table has its own.
QString rich_row(RichInlines& out, const doc::Table& table, const doc::Row& row, const TableFit& fit,
                 const std::vector<QString>& alignments, const std::vector<Source>* sources) {
    const bool is_new = out.baseline && !out.baseline->has(row);
    const auto content = [&](std::size_t column) {
        const doc::Cell& cell = cell_at(row, column);
        const QString html = out.write(doc::content_of(cell));
        return cell.differs || (is_new && column == 0) ? out.marked(html) : html;
    };
    const auto is_said = [&](std::size_t column) {
        return !doc::plain_text(cell_at(row, column), out.options.language).empty();
    };
    const bool cites_below = fit.citing && std::count(fit.below.begin(), fit.below.end(), *fit.citing) > 0;
    const bool has_line = std::any_of(fit.below.begin(), fit.below.end(), is_said);
    const QString edge = has_line ? QString() : out.rule();
    const auto tint = [&](bool differs) { return is_new || differs ? css_background(out.theme.marked) : QString(); };
    const auto marks = [&] { return sources == nullptr || sources->empty() ? QString() : ' ' + out.cite(*sources); };
    QString html = "<tr>";
    for (std::size_t index = 0; index < fit.across.size(); ++index) {
        const std::size_t column = fit.across[index];
        QString cell = content(column);
        cell += column == fit.citing || (cites_below && !has_line && index == 0) ? marks() : QString();
        html += html_element("td", edge + tint(cell_at(row, column).differs) + out.size(0.95) + "padding:5px 10px;",
                             cell, alignments[index]);
    }
    if (sources != nullptr && !fit.citing) {
        html += html_element("td", edge + "padding:5px 4px; white-space:pre;", out.cite(*sources));
    }
    if (has_line) {
        QStringList parts;
        for (const std::size_t column : fit.below) {
            if (is_said(column)) {
                parts << out.muted(out.words(table.columns[column].title) + ": ") + content(column);
            }
        }
        html += "</tr><tr>" + html_element("td", out.rule() + tint(false) + out.size(0.9) + "padding:0 10px 6px 24px;",
                                           parts.join("<br>") + (cites_below ? marks() : QString()),
                                           QString("colspan=%1").arg(fit.percents.size()));
    }
    return html + "</tr>";
}

} // namespace

QString rich_table(RichInlines& out, const doc::Table& table, std::size_t block) {
    const TableSources sources(citations_by_row(table));
    const bool rows_cite =
        std::any_of(sources.by_row.begin(), sources.by_row.end(), [](const auto& own) { return !own.empty(); });
    const bool folded = table.rows.size() > rows_before_folding && !out.options.long_tables.contains(block);
    const std::size_t shown = folded ? rows_before_folding : table.rows.size();
    const TableFit fit = fit_table(table, shown, rows_cite, out.options);
    const auto share = [&](std::size_t index) {
        return fit.percents.empty() ? QString() : QString(" width=%1%").arg(fit.percents[index], 0, 'f', 2);
    };
    std::vector<QString> alignments;
    QString rows = "<tr>";
    for (const std::size_t column : fit.across) {
        alignments.emplace_back(is_number_column(table, column) ? "align=right" : "align=left");
        const QString title =
            out.anchor({Anchor::Sort{block, column}}, out.words(table.columns[column].title), out.theme.muted);
        rows += html_element("th", out.rule() + out.size(0.9) + css_background(out.theme.frame) + "padding:6px 10px;",
                             title, alignments.back() + share(alignments.size() - 1));
    }
    if (rows_cite && !fit.citing) {
        rows += html_element("th", out.rule() + css_background(out.theme.frame), {}, share(fit.across.size()));
    }
    rows += "</tr>";
    const QString caption = table.caption.empty() ? QString() : out.words(table.caption);
    const QString common = out.cite(sources.common);
    for (std::size_t index = 0; index < shown; ++index) {
        rows += rich_row(out, table, table.rows[index], fit, alignments, rows_cite ? &sources.by_row[index] : nullptr);
    }
    QStringList actions;
    if (folded) {
        actions << out.anchor({Anchor::ShowAll{block}},
                              "<b>" + QObject::tr("Show all %1 rows").arg(table.rows.size()) + "</b>",
                              out.theme.accent);
    }
    if (table.question) {
        actions << out.anchor({*table.question}, QObject::tr("Try it with other settings"), out.theme.accent);
    }
    actions << out.anchor({Anchor::Copy{block}}, QObject::tr("Copy as wiki markup"), out.theme.muted);
    return (caption.isEmpty() ? caption : html_element("p", "margin:8px 0 6px 0; font-weight:600;", caption + common)) +
           html_element("table", "border-collapse:collapse; margin-top:6px;", rows,
                        fit.percents.empty() ? "cellspacing=0" : "cellspacing=0 width=99%") +
           html_element("p", out.size(0.85) + "margin:5px 0 14px 0;",
                        actions.join(out.muted(" &nbsp;·&nbsp; ")) + (caption.isEmpty() ? common : QString()));
}

} // namespace farlook::gui
