#pragma once

#include "app/gui/common/view.h"

#include <set>

class QComboBox;
class QLabel;
class QMenu;
class QTableView;

namespace farlook::gui {

class FilterHeader;
class Job;
class TableModel;

/// One of the knowledge base's tables, for one game or for many.
class TableView : public View {
public:
    TableView(Session& session, const Place& place, QWidget* parent);

    QString title() const override { return title_; }
    doc::Document document() const override;
    doc::Document selection() const override;
    Place state() const override;
    bool find_text(const QString& text, bool backwards) override;

private:
    void set_up_grid();
    Knowledge::Games games() const;
    void load();
    void show_columns();
    void tell_count();
    void fill_columns_menu(QMenu& menu);
    void show_menu(const QPoint& point);
    void follow(const QModelIndex& index, bool new_tab);
    std::vector<int> visible_columns() const;
    doc::Document document_of(doc::Table table) const;

    std::string name_;
    QString title_;
    QString last_found_;
    Job* job_;
    TableModel* model_;
    QComboBox* scope_;
    QLabel* count_;
    QTableView* grid_;
    FilterHeader* header_;
    std::set<std::string> main_columns_;
    /// The columns that the user showed or hid.
    QJsonObject chosen_columns_;
};

} // namespace farlook::gui
