#include "app/gui/common/table_fit.h"

#include "app/gui/common/text.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"

#include <QApplication>
#include <QFontMetricsF>

#include <algorithm>
#include <numeric>

namespace farlook::gui {
namespace {

struct ColumnNeed {
    std::size_t column = 0;
    double least = 0; ///< In pixels. Any narrower, and it reads badly.
    double most = 0;  ///< Unwrapped.
    bool is_prose = false;
    double tightest = 0; ///< Its widest word. Any narrower, and the table runs off the edge.
};

ColumnNeed column_need(const doc::Table& table, std::size_t column, std::size_t rows, const QFontMetricsF& font,
                       const Language& language) {
    constexpr double padding = 22;
    constexpr double bold = 1.14;
    const double letter = font.horizontalAdvance('n');
    const auto widest_word = [&](const QString& text) {
        double widest = 0;
        for (const QString& word : text.split(' ')) {
            widest = std::max(widest, font.horizontalAdvance(word));
        }
        return std::min(widest, 20 * letter);
    };
    double word = widest_word(qt(table.columns[column].title.in(language))) * bold;
    double line = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        const doc::Cell& cell = cell_at(table.rows[row], column);
        const QString text = qt(doc::plain_text(cell, language));
        const double weight = std::holds_alternative<doc::Chance>(cell.value) ? bold : 1;
        line = std::max(line, font.horizontalAdvance(text) * weight);
        word = std::max(word, widest_word(text) * weight);
    }
    const bool is_prose = line > 36 * letter;
    const double readable = is_number_column(table, column) ? 0 : std::min(line, (is_prose ? 20 : 12) * letter);
    return {column, std::max(word, readable) + padding, std::max(word, line) + padding, is_prose, word + padding};
}

double total_need(const std::vector<ColumnNeed>& needs, double ColumnNeed::* part) {
    return std::accumulate(needs.begin(), needs.end(), 0.0,
                           [&](double sum, const ColumnNeed& need) { return sum + need.*part; });
}

/// Moves columns of words below their rows, if the figures are then all in sight.
void make_room_for_figures(const doc::Table& table, double width, std::vector<ColumnNeed>& needs, TableFit& fit) {
    constexpr std::size_t most_moved = 2;
    std::vector<ColumnNeed> kept = needs;
    std::vector<std::size_t> moved;
    for (std::size_t index = kept.size(); index > 1 && moved.size() < most_moved; --index) {
        if (total_need(kept, &ColumnNeed::tightest) > width && !is_number_column(table, kept[index - 1].column)) {
            moved.push_back(kept[index - 1].column);
            kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index - 1));
        }
    }
    // The widths are estimates, and on the wide side.
    constexpr double leeway = 1.25;
    if (total_need(kept, &ColumnNeed::tightest) <= width * leeway) {
        needs = std::move(kept);
        fit.below.insert(fit.below.end(), moved.begin(), moved.end());
    }
}

/// Spare room goes to all alike, so short columns are the first to stop wrapping.
std::vector<double> width_percents(std::vector<ColumnNeed> needs, double width) {
    for (std::size_t round = 0; round < needs.size(); ++round) {
        const auto wrapping =
            std::count_if(needs.begin(), needs.end(), [](const ColumnNeed& need) { return need.least < need.most; });
        const double spare = std::max(0.0, width - total_need(needs, &ColumnNeed::least));
        for (ColumnNeed& need : needs) {
            need.least = std::min(need.most, need.least + spare / std::max(1.0, static_cast<double>(wrapping)));
        }
    }
    const double total = total_need(needs, &ColumnNeed::least);
    std::vector<double> percents;
    percents.reserve(needs.size());
    for (const ColumnNeed& need : needs) {
        percents.push_back(100 * need.least / total);
    }
    return percents;
}

} // namespace

TableFit fit_table(const doc::Table& table, std::size_t rows, bool has_citations, const RichTextOptions& options) {
    QFont font = QApplication::font();
    font.setPointSizeF(options.points * 0.95);
    const QFontMetricsF metrics(font);
    std::vector<ColumnNeed> needs;
    needs.reserve(table.columns.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        needs.push_back(column_need(table, column, rows, metrics, options.language));
    }
    const auto wordiest = [&](std::ptrdiff_t first) {
        return std::max_element(needs.begin() + first, needs.end(),
                                [](const ColumnNeed& left, const ColumnNeed& right) { return left.most < right.most; });
    };
    const double marks = has_citations ? metrics.horizontalAdvance(options.wide ? "[10][11][12]" : "[10]") + 8 : 0;
    const bool fits = needs.empty() || total_need(needs, &ColumnNeed::most) + marks <= options.width;
    TableFit fit;
    if (!fits && has_citations && wordiest(0)->is_prose) {
        fit.citing = wordiest(0)->column;
    }
    // The first column names the row, and stays.
    while (needs.size() > 2 && total_need(needs, &ColumnNeed::least) > options.width && wordiest(1)->is_prose) {
        fit.below.push_back(wordiest(1)->column);
        needs.erase(wordiest(1));
    }
    make_room_for_figures(table, options.width, needs, fit);
    std::sort(fit.below.begin(), fit.below.end());
    for (const ColumnNeed& need : needs) {
        fit.across.push_back(need.column);
    }
    if (has_citations && !fit.citing) {
        needs.push_back({.least = marks, .most = marks});
    }
    if (!fits) {
        fit.percents = width_percents(std::move(needs), options.width);
    }
    return fit;
}

} // namespace farlook::gui
