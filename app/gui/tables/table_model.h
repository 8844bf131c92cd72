#pragma once

#include "app/gui/common/session.h"

#include <QAbstractTableModel>

namespace farlook::gui {

/// A document's table, sorted by value and filtered column by column. It sorts row numbers, never rows.
class TableModel : public QAbstractTableModel {
public:
    TableModel(const Session& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {}

    /// Keeps the filters and the order, which go by the columns' keys.
    void set_table(doc::Table table);
    const doc::Table& table() const { return table_; }
    const doc::Row& row_at(int row) const { return table_.rows[order_.at(static_cast<std::size_t>(row))]; }
    const std::string& key_at(int column) const { return table_.columns.at(static_cast<std::size_t>(column)).key; }
    /// -1 if there is none.
    int column_of(std::string_view key) const;

    /// Words that the cell contains, or a comparison: "=x", "!=x", "<5", ">=50%".
    void set_filter(const std::string& key, const QString& text);
    const std::map<std::string, QString>& filters() const { return filters_; }
    /// An empty key gives the table's own order.
    void set_order(std::string key, bool descending);
    const std::string& order_key() const { return order_key_; }
    bool descending() const { return descending_; }

    /// Those rows and columns, as they are numbered on screen.
    doc::Table part(const std::vector<int>& rows, const std::vector<int>& columns) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Key {
        std::optional<Fraction> number;
        QString text; ///< As shown; empty if unknown. Case-folded, unless it is one character: a symbol.
    };

    const std::vector<Key>& keys(int column);
    void arrange();

    const Session& session_;
    doc::Table table_;
    std::vector<bool> numeric_;
    std::map<int, std::vector<Key>> keys_;
    std::vector<std::size_t> order_;
    std::map<std::string, QString> filters_;
    std::string order_key_;
    bool descending_ = false;
};

} // namespace farlook::gui
