#include "app/gui/tables/table_model.h"

#include "app/gui/common/icons.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace farlook::gui {
namespace {

/// One column's filter, read once for all rows.
class CellFilter {
public:
    explicit CellFilter(const QString& text) {
        static const QRegularExpression form("^(<=|>=|!=|<|>|=)?\\s*(.*)$");
        static const QRegularExpression number(R"(^([+-]?[0-9]{1,9})(?:[.,]([0-9]{1,6})|/([1-9][0-9]{0,8}))?\s*(%?)$)");
        const QRegularExpressionMatch parts = form.match(text.trimmed());
        relation_ = parts.captured(1);
        typed_ = parts.captured(2);
        words_ = typed_.toCaseFolded();
        if (const QRegularExpressionMatch found = number.match(words_); found.hasMatch()) {
            const QString divisor =
                found.capturedLength(3) > 0 ? found.captured(3) : '1' + QString(found.capturedLength(2), '0');
            number_ = fraction((found.captured(1) + found.captured(2)).toLong(),
                               divisor.toLong() * (found.capturedLength(4) > 0 ? 100 : 1));
        }
    }

    bool accepts(const std::optional<Fraction>& number, const QString& text) const {
        if (words_.isEmpty()) {
            return true;
        }
        if (number_ && number) {
            const int order = (*number - *number_).sign();
            return relation_ == "!=" ? order != 0
                   : order == 0      ? relation_.isEmpty() || relation_.contains('=')
                                     : relation_.startsWith(order < 0 ? '<' : '>');
        }
        const QString& wanted = text.size() == 1 ? typed_ : words_;
        if (relation_ == "=" || relation_ == "!=") {
            return (text == wanted || text.split(", ").contains(wanted)) == (relation_ == "=");
        }
        return relation_.isEmpty() && text.contains(wanted);
    }

private:
    QString relation_;
    QString typed_;
    QString words_;
    std::optional<Fraction> number_;
};

template <class Part>
const Part* first_part(const doc::Cell& cell) {
    for (const doc::Inline& part : cell.shown) {
        if (const auto* found = std::get_if<Part>(&part)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace

void TableModel::set_table(doc::Table table) {
    beginResetModel();
    table_ = std::move(table);
    keys_.clear();
    numeric_.clear();
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
        numeric_.push_back(is_number_column(table_, column));
    }
    arrange();
    endResetModel();
}

int TableModel::column_of(std::string_view key) const {
    for (int column = 0; column < columnCount(); ++column) {
        if (key_at(column) == key) {
            return column;
        }
    }
    return -1;
}

void TableModel::set_filter(const std::string& key, const QString& text) {
    filters_[key] = text;
    if (text.isEmpty()) {
        filters_.erase(key);
    }
    set_order(order_key_, descending_);
}

void TableModel::set_order(std::string key, bool descending) {
    order_key_ = std::move(key);
    descending_ = descending;
    // A reset would also forget the columns' widths and which of them are hidden.
    if (!order_.empty()) {
        beginRemoveRows({}, 0, rowCount() - 1);
        order_.clear();
        endRemoveRows();
    }
    arrange();
    if (std::vector<std::size_t> order = std::exchange(order_, {}); !order.empty()) {
        beginInsertRows({}, 0, static_cast<int>(order.size()) - 1);
        order_ = std::move(order);
        endInsertRows();
    }
}

const std::vector<TableModel::Key>& TableModel::keys(int column) {
    std::vector<Key>& keys = keys_[column];
    keys.reserve(table_.rows.size());
    for (std::size_t row = keys.size(); row < table_.rows.size(); ++row) {
        const doc::Cell& cell = cell_at(table_.rows[row], static_cast<std::size_t>(column));
        const std::string text = first_part<doc::Glyph>(cell) != nullptr
                                     ? doc::plain_text(cell.value, session_.language())
                                     : doc::plain_text(cell, session_.language());
        keys.push_back({doc::numeric_value(cell.value), text.size() == 1 ? qt(text) : qt(text).toCaseFolded()});
    }
    return keys;
}

void TableModel::arrange() {
    order_.resize(table_.rows.size());
    std::iota(order_.begin(), order_.end(), 0);
    for (const auto& [key, text] : filters_) {
        if (const int column = column_of(key); column >= 0) {
            const CellFilter filter(text);
            const std::vector<Key>& cells = keys(column);
            std::erase_if(order_, [&](std::size_t row) { return !filter.accepts(cells[row].number, cells[row].text); });
        }
    }
    if (const int column = column_of(order_key_); column >= 0) {
        const std::vector<Key>& cells = keys(column);
        // Numbers, then words, then unknowns, whichever way the column is sorted.
        const auto group = [](const Key& key) { return key.number ? 0 : key.text.isEmpty() ? 2 : 1; };
        std::stable_sort(order_.begin(), order_.end(), [&](std::size_t first, std::size_t second) {
            const Key& left = cells[first];
            const Key& right = cells[second];
            if (group(left) != group(right)) {
                return group(left) < group(right);
            }
            const std::strong_ordering order =
                left.number ? *left.number <=> *right.number : left.text.compare(right.text) <=> 0;
            return descending_ ? order > 0 : order < 0;
        });
    }
}

doc::Table TableModel::part(const std::vector<int>& rows, const std::vector<int>& columns) const {
    doc::Table part{.caption = table_.caption, .question = table_.question};
    for (const int column : columns) {
        part.columns.push_back(table_.columns.at(static_cast<std::size_t>(column)));
    }
    for (const int row : rows) {
        doc::Row& copy = part.rows.emplace_back(doc::Row{{}, row_at(row).sources});
        for (const int column : columns) {
            copy.cells.push_back(cell_at(row_at(row), static_cast<std::size_t>(column)));
        }
    }
    return part;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<std::size_t>(index.column());
    const doc::Cell& cell = cell_at(row_at(index.row()), column);
    const auto* glyph = first_part<doc::Glyph>(cell);
    switch (role) {
    case Qt::DisplayRole: {
        doc::Inlines words = doc::content_of(cell);
        std::erase_if(words, [](const doc::Inline& part) { return std::holds_alternative<doc::Glyph>(part); });
        return (cell.differs ? "◆ " : "") + qt(doc::plain_text(words, session_.language())).trimmed();
    }
    case Qt::AccessibleTextRole:
        return qt(doc::plain_text(cell, session_.language()));
    case Qt::ToolTipRole: {
        QString tip = "<qt>" + escaped(doc::plain_text(cell, session_.language()));
        for (const Source& source : cell.sources.empty() ? row_at(index.row()).sources : cell.sources) {
            tip += "<br><nobr><small>" + escaped(full_source_text(source)) + "</small></nobr>";
        }
        return tip;
    }
    case Qt::DecorationRole:
        return glyph != nullptr ? QVariant(icon_of(*glyph)) : QVariant();
    case Qt::ForegroundRole:
        return first_part<doc::Link>(cell) != nullptr ? QVariant(session_.theme().accent) : QVariant();
    case Qt::BackgroundRole:
        return cell.differs ? QVariant(session_.theme().marked) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (numeric_[column] ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(numeric_[static_cast<std::size_t>(section)] ? Qt::AlignRight : Qt::AlignLeft);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const QString arrow = key_at(section) != order_key_ ? "" : descending_ ? " ▼" : " ▲";
    return session_.text(table_.columns[static_cast<std::size_t>(section)].title) + arrow;
}

} // namespace farlook::gui
