#include "app/gui/tables/table_view.h"

#include "app/gui/common/export_button.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/tables/filter_header.h"
#include "app/gui/tables/table_model.h"
#include "export/formats/layout.h"
#include "model/pages/cells.h"
#include "model/pages/tables.h"
#include "model/text/strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>
#include <QTableView>
#include <QToolButton>

#include <numeric>

namespace farlook::gui {
namespace {

QString table_title(const Session& session, const std::string& name) {
    for (const pages::TableName& table : pages::table_names(session.knowledge())) {
        if (table.name == name) {
            return session.text(table.title);
        }
    }
    return qt(name);
}

} // namespace

TableView::TableView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      name_(link_of(place).target),
      title_(table_title(session, name_)),
      job_(new Job(this)),
      model_(new TableModel(session, this)),
      scope_(new QComboBox),
      count_(make_label({}, "muted")),
      grid_(new QTableView),
      header_(new FilterHeader(*model_, grid_)),
      chosen_columns_(place["columns"].toObject()) {
    scope_->setObjectName("scope");
    scope_->setAccessibleName(QObject::tr("Games"));
    scope_->addItem(QObject::tr("This game"), "");
    scope_->addItem(QObject::tr("Official releases"), "official");
    scope_->addItem(QObject::tr("All games"), "all");
    choose(scope_, place["games"].toString());
    const QJsonObject filters = place["filters"].toObject();
    for (const QString& key : filters.keys()) {
        model_->set_filter(key.toStdString(), filters[key].toString());
    }
    model_->set_order(place["sort"].toString().toStdString(), place["descending"].toBool());
    auto* columns = new QToolButton;
    columns->setObjectName("columns");
    columns->setText(QObject::tr("Columns…"));
    columns->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(columns);
    columns->setMenu(menu);
    count_->setObjectName("count");
    set_up_grid();

    QBoxLayout* column = make_view_layout(this, title_);
    auto* row = new QHBoxLayout;
    row->addWidget(scope_);
    row->addWidget(columns);
    row->addSpacing(6);
    row->addWidget(count_, 1);
    column->addLayout(row);
    column->addWidget(make_error_label(session, job_));
    column->addWidget(grid_, 1);
    setFocusProxy(grid_);
    fade_while_busy(job_, grid_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill_columns_menu(*menu); });
    connect(job_, &Job::failed, this, [this] {
        model_->set_table({});
        header_->make_boxes();
    });
    connect(scope_, &QComboBox::currentIndexChanged, this, &TableView::load);
    connect(&session, &Session::game_changed, this, &TableView::load);
    load();
}

void TableView::set_up_grid() {
    grid_->setAccessibleName(title_);
    grid_->setHorizontalHeader(header_);
    grid_->setModel(model_);
    // The table would otherwise select a whole column on each click that sorts.
    disconnect(header_, &QHeaderView::sectionPressed, grid_, nullptr);
    grid_->verticalHeader()->hide();
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    grid_->setShowGrid(false);
    grid_->setWordWrap(false);
    grid_->setAlternatingRowColors(true);
    grid_->setTabKeyNavigation(false);
    grid_->setIconSize({18, 18});
    grid_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);
    const auto shortcut = [this](const QKeySequence& keys, const std::function<void()>& act) {
        connect(new QShortcut(keys, grid_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this, act);
    };
    shortcut(QKeySequence::Copy, [this] { copy_document(session(), selection(), Format::Text); });
    shortcut(Qt::Key_Slash, [this] { header_->focus_box(grid_->currentIndex().column()); });
    connect(grid_->horizontalScrollBar(), &QScrollBar::valueChanged, header_, &FilterHeader::place_boxes);
    connect(grid_, &QTableView::activated, this, [this](const QModelIndex& index) { follow(index, false); });
    connect(grid_, &QWidget::customContextMenuRequested, this, &TableView::show_menu);
    connect(model_, &TableModel::rowsInserted, this, &TableView::tell_count);
    connect(model_, &TableModel::rowsRemoved, this, &TableView::tell_count);
    connect(model_, &TableModel::modelReset, this, &TableView::tell_count);
}

Knowledge::Games TableView::games() const {
    const std::string scope = scope_->currentData().toString().toStdString();
    return scope.empty() ? Knowledge::Games{&session().game()} : session().knowledge().parse_games(scope);
}

void TableView::load() {
    job_->start(
        [knowledge = &session().knowledge(), games = games(), name = name_](Job::Flag) {
            std::set<std::string> main;
            for (const doc::Column& column :
                 pages::table(*knowledge, games, {.name = name, .main_columns_only = true}).columns) {
                main.insert(column.key);
            }
            return std::pair(pages::table(*knowledge, games, {.name = name}), main);
        },
        [this](std::pair<doc::Table, std::set<std::string>> result) {
            const int scrolled = grid_->verticalScrollBar()->value();
            main_columns_ = std::move(result.second);
            model_->set_table(std::move(result.first));
            header_->make_boxes();
            show_columns();
            grid_->verticalScrollBar()->setValue(scrolled);
        });
}

void TableView::show_columns() {
    for (int column = 0; column < model_->columnCount(); ++column) {
        const std::string& key = model_->key_at(column);
        // A filter out of sight would hide rows for no visible reason.
        const bool shown =
            chosen_columns_.value(qt(key)).toBool(main_columns_.contains(key)) || model_->filters().contains(key);
        grid_->setColumnHidden(column, !shown);
        if (shown) {
            grid_->resizeColumnToContents(column);
            grid_->setColumnWidth(column, std::clamp(grid_->columnWidth(column) + 18, 66, 300));
        }
    }
    header_->place_boxes();
}

void TableView::tell_count() {
    const QLocale locale;
    count_->setText(
        QObject::tr("Rows: %1 of %2")
            .arg(locale.toString(model_->rowCount()), locale.toString(qulonglong{model_->table().rows.size()})));
}

void TableView::fill_columns_menu(QMenu& menu) {
    menu.clear();
    const bool only_one = visible_columns().size() == 1;
    for (int column = 0; column < model_->columnCount(); ++column) {
        const std::string key = model_->key_at(column);
        QAction* action =
            menu.addAction(without_mnemonic(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
        action->setObjectName("column-" + qt(key));
        action->setCheckable(true);
        action->setChecked(!grid_->isColumnHidden(column));
        action->setEnabled(!only_one || !action->isChecked());
        connect(action, &QAction::triggered, this, [this, key](bool shown) {
            chosen_columns_[qt(key)] = shown;
            model_->set_filter(key, {});
            header_->make_boxes();
            show_columns();
        });
    }
}

void TableView::show_menu(const QPoint& point) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QPersistentModelIndex index = grid_->currentIndex(); index.isValid()) {
        menu->addAction(QObject::tr("Open in a new tab"), this, [this, index] { follow(index, true); });
        menu->addAction(QObject::tr("Sort by this column"), this,
                        [this, column = index.column()] { header_->sort_by(column); });
        for (const Source& source : sources_of(model_->row_at(index.row()))) {
            if (const QUrl url(qt(web_address(source))); !url.isEmpty()) {
                menu->addAction(without_mnemonic(qt(full_source_text(source))), this,
                                [url] { QDesktopServices::openUrl(url); });
            }
        }
        menu->addSeparator();
    }
    add_export_actions(*menu, session(), [this] { return selection(); });
    menu->popup(grid_->viewport()->mapToGlobal(point));
}

void TableView::follow(const QModelIndex& index, bool new_tab) {
    if (!index.isValid()) {
        return;
    }
    const doc::Row& row = model_->row_at(index.row());
    std::vector<doc::Cell> cells = row.cells;
    cells.insert(cells.begin(), cell_at(row, static_cast<std::size_t>(index.column())));
    for (const doc::Cell& cell : cells) {
        for (const doc::Inline& part : cell.shown) {
            if (const auto* link = std::get_if<doc::Link>(&part)) {
                Place place = place_of(*link);
                if (const int column = model_->column_of("game"); column >= 0) {
                    const auto* id = std::get_if<std::string>(&cell_at(row, static_cast<std::size_t>(column)).value);
                    place["game"] = id != nullptr ? qt(*id) : QString();
                }
                session().open(place, new_tab);
                return;
            }
        }
    }
}

std::vector<int> TableView::visible_columns() const {
    std::vector<int> columns(static_cast<std::size_t>(model_->columnCount()));
    std::iota(columns.begin(), columns.end(), 0);
    std::erase_if(columns, [this](int column) { return grid_->isColumnHidden(column); });
    return columns;
}

doc::Document TableView::document_of(doc::Table table) const {
    if (job_->busy() || table.columns.empty()) {
        return {};
    }
    return {model_->table().caption, pages::game_ids(games()), {std::move(table)}};
}

doc::Document TableView::document() const {
    std::vector<int> rows(static_cast<std::size_t>(model_->rowCount()));
    std::iota(rows.begin(), rows.end(), 0);
    doc::Table table = model_->part(rows, visible_columns());
    // The audit makes a table anew from its command, so only a table that the command would make may name one.
    if (model_->filters().empty() && model_->order_key().empty()) {
        std::vector<std::string> keys;
        keys.reserve(table.columns.size());
        for (const doc::Column& column : table.columns) {
            keys.push_back(column.key);
        }
        table.command = {"table",          name_, "--game", joined(pages::game_ids(games()), ","), "--columns",
                         joined(keys, ",")};
    }
    return document_of(std::move(table));
}

doc::Document TableView::selection() const {
    const QModelIndexList cells = grid_->selectionModel()->selectedIndexes();
    if (cells.isEmpty()) {
        return document();
    }
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& cell : cells) {
        rows.insert(cell.row());
        if (!grid_->isColumnHidden(cell.column())) {
            columns.insert(cell.column());
        }
    }
    return document_of(model_->part({rows.begin(), rows.end()}, {columns.begin(), columns.end()}));
}

Place TableView::state() const {
    QJsonObject filters;
    for (const auto& [key, text] : model_->filters()) {
        filters[qt(key)] = text;
    }
    return {{"view", "table"},
            {"name", qt(name_)},
            {"games", scope_->currentData().toString()},
            {"filters", filters},
            {"columns", chosen_columns_},
            {"sort", qt(model_->order_key())},
            {"descending", model_->descending()}};
}

bool TableView::find_text(const QString& text, bool backwards) {
    const int rows = model_->rowCount();
    const std::vector<int> columns = visible_columns();
    const int start = grid_->currentIndex().isValid() ? grid_->currentIndex().row() : backwards ? 0 : -1;
    // A longer word is first tried in the row where the shorter one matched.
    const int first_step = std::exchange(last_found_, text) == text || start < 0 ? 1 : 0;
    for (int step = first_step; step < rows + first_step && !text.isEmpty(); ++step) {
        for (const int column : columns) {
            const QModelIndex cell = model_->index((start + (backwards ? -step : step) + rows) % rows, column);
            if (cell.data().toString().contains(text, Qt::CaseInsensitive)) {
                grid_->setCurrentIndex(cell);
                return true;
            }
        }
    }
    return false;
}

} // namespace farlook::gui
