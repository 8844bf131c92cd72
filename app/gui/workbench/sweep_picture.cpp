#include "app/gui/workbench/sweep_picture.h"

#include "model/document/cells.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QHeaderView>
#include <QLineSeries>
#include <QScrollBar>
#include <QTableWidget>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace farlook::gui {
namespace {

bool holds_chance(const doc::Cell& cell) {
    return std::holds_alternative<doc::Chance>(cell.value);
}

double plotted_value(const doc::Cell& cell) {
    return doc::numeric_value(cell.value).value_or(0).approximately() * (holds_chance(cell) ? 100 : 1);
}

/// The chances that are ever above 0; failing those, whatever is a number.
std::vector<std::size_t> plotted_columns(const doc::Table& table) {
    std::vector<std::size_t> chances;
    std::vector<std::size_t> others;
    for (std::size_t column = 1; column < table.columns.size(); ++column) {
        if (std::any_of(table.rows.begin(), table.rows.end(),
                        [&](const doc::Row& row) { return plotted_value(row.cells[column]) != 0; })) {
            (holds_chance(table.rows.front().cells[column]) ? chances : others).push_back(column);
        }
    }
    return chances.empty() ? others : chances;
}

QColor series_color(const Theme& theme, std::size_t index) {
    const std::array colors{theme.accent, theme.bad,        theme.good, theme.fatal,
                            theme.text,   QColor(0x9a6fd0), theme.muted};
    return colors.at(index % colors.size());
}

void add_lines(QChart& chart, const Session& session, const doc::Table& table,
               const std::vector<std::size_t>& columns) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        auto* line = new QLineSeries;
        line->setName(session.text(table.columns[columns[index]].title).toHtmlEscaped());
        for (const doc::Row& row : table.rows) {
            if (doc::numeric_value(row.cells[columns[index]].value)) {
                line->append(plotted_value(row.cells[0]), plotted_value(row.cells[columns[index]]));
            }
        }
        line->setPen(QPen(series_color(session.theme(), index), 2.5, dashes.at(index % dashes.size())));
        chart.addSeries(line);
    }
    chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
}

void add_bars(QChart& chart, const Session& session, const doc::Table& table, const std::vector<std::size_t>& columns) {
    constexpr std::array fills{Qt::SolidPattern, Qt::Dense4Pattern, Qt::DiagCrossPattern, Qt::Dense2Pattern};
    auto* bars = new QBarSeries;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        auto* set = new QBarSet(session.text(table.columns[columns[index]].title).toHtmlEscaped());
        for (const doc::Row& row : table.rows) {
            set->append(plotted_value(row.cells[columns[index]]));
        }
        set->setBrush(QBrush(series_color(session.theme(), index), fills.at(index % fills.size())));
        set->setPen(QPen(series_color(session.theme(), index)));
        bars->append(set);
    }
    chart.addSeries(bars);
}

QAbstractAxis* horizontal_axis(const doc::Table& table, bool numeric) {
    if (!numeric) {
        auto* categories = new QBarCategoryAxis;
        for (const doc::Row& row : table.rows) {
            categories->append(escaped(doc::plain_text(row.cells[0])));
        }
        return categories;
    }
    auto* axis = new QValueAxis;
    const double span =
        std::abs(plotted_value(table.rows.back().cells[0]) - plotted_value(table.rows.front().cells[0]));
    const double decade = std::pow(10, std::floor(std::log10(std::max(span / 3, 1.0))));
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(span / decade > 12 ? decade * 2 : decade);
    axis->setLabelFormat("%.0f");
    return axis;
}

QSize whole_size(const QTableView& view) {
    return {view.verticalHeader()->sizeHint().width() + view.horizontalHeader()->length() + 4,
            view.horizontalHeader()->sizeHint().height() + view.verticalHeader()->length() + 4};
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int one, int other) { return static_cast<int>(one + (other - one) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace

QWidget* make_sweep_chart(const Session& session, const doc::Table& table) {
    const Theme& theme = session.theme();
    const std::vector<std::size_t> columns = plotted_columns(table);
    const bool numeric =
        table.rows.size() > 2 && std::all_of(table.rows.begin(), table.rows.end(), [](const doc::Row& row) {
            return std::holds_alternative<long>(row.cells[0].value);
        });
    auto* chart = new QChart;
    (numeric ? add_lines : add_bars)(*chart, session, table, columns);
    auto* upright = new QValueAxis;
    QAbstractAxis* across = horizontal_axis(table, numeric);
    across->setTitleText(session.text(table.columns[0].title).toHtmlEscaped());
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(upright, Qt::AlignLeft);
    double highest = 0;
    double lowest = 0;
    for (const std::size_t column : columns) {
        for (const doc::Row& row : table.rows) {
            highest = std::max(highest, plotted_value(row.cells[column]));
            lowest = std::min(lowest, plotted_value(row.cells[column]));
        }
    }
    for (QAbstractAxis* axis : chart->axes()) {
        for (QAbstractSeries* series : chart->series()) {
            series->attachAxis(axis);
        }
        axis->setLabelsColor(theme.muted);
        axis->setTitleBrush(theme.muted);
        axis->setGridLineColor(theme.border);
        axis->setLinePenColor(theme.border);
    }
    upright->setRange(lowest, highest > lowest ? highest : lowest + 1);
    upright->applyNiceNumbers();
    if (upright->max() >= 50) {
        upright->setLabelFormat("%.0f");
    }
    const bool chances = columns.empty() || holds_chance(table.rows.front().cells[columns.front()]);
    upright->setTitleText(chances ? QObject::tr("Chance") + " (%)" : QString());
    chart->setTitle(
        session.text(table.caption_in_words.empty() ? table.caption : table.caption_in_words).toHtmlEscaped());
    chart->setTitleBrush(theme.text);
    chart->setBackgroundBrush(theme.page);
    chart->setLocalizeNumbers(true);
    chart->setMargins({0, 0, 8, 0});
    chart->legend()->setLabelColor(theme.text);
    chart->legend()->setAlignment(columns.size() > 3 ? Qt::AlignRight : Qt::AlignBottom);
    auto* view = new QChartView(chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setBackgroundBrush(theme.page);
    view->setFixedHeight(380);
    view->setAccessibleName(QObject::tr("Chart"));
    return view;
}

QWidget* make_heat_table(const Session& session, const doc::Table& table) {
    const Theme& theme = session.theme();
    QStringList down;
    QStringList across;
    double highest = 0;
    const auto heading = [&](const doc::Row& row, std::size_t axis) {
        return session.text(table.columns[axis].title) + (axis == 0 ? " " : "\n") +
               qt(doc::plain_text(row.cells[axis], session.language()));
    };
    for (const doc::Row& row : table.rows) {
        down << heading(row, 0);
        across << heading(row, 1);
        highest = std::max(highest, std::abs(plotted_value(row.cells.at(2))));
    }
    down.removeDuplicates();
    across.removeDuplicates();
    auto* grid = new QTableWidget(static_cast<int>(down.size()), static_cast<int>(across.size()));
    grid->setVerticalHeaderLabels(down);
    grid->setHorizontalHeaderLabels(across);
    for (const doc::Row& row : table.rows) {
        const doc::Cell& cell = row.cells[2];
        const QString whole = qt(doc::plain_text(cell, session.language()));
        auto* item = new QTableWidgetItem(holds_chance(cell) ? qt(percent_text(std::get<doc::Chance>(cell.value).value,
                                                                               session.language().decimal_point))
                                                             : whole);
        item->setToolTip(whole.toHtmlEscaped());
        item->setTextAlignment(Qt::AlignCenter);
        item->setBackground(
            blended(theme.page, theme.accent, highest > 0 ? 0.5 * std::abs(plotted_value(cell)) / highest : 0));
        grid->setItem(static_cast<int>(down.indexOf(heading(row, 0))),
                      static_cast<int>(across.indexOf(heading(row, 1))), item);
    }
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setTabKeyNavigation(false);
    grid->setAccessibleName(session.text(table.columns[2].title));
    grid->resizeColumnsToContents();
    grid->setFixedHeight(std::min(whole_size(*grid).height() + 16, 560));
    return grid;
}

QImage picture_of(QWidget& picture) {
    const auto* grid = qobject_cast<QTableView*>(&picture);
    if (grid == nullptr) {
        return picture.grab().toImage();
    }
    QTableView whole;
    whole.setModel(grid->model());
    whole.resizeColumnsToContents();
    whole.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    whole.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    whole.resize(whole_size(whole).boundedTo({16'000, 16'000}));
    return whole.grab().toImage();
}

} // namespace farlook::gui
