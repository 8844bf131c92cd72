#include "app/gui/tables/filter_header.h"

#include "app/gui/tables/table_model.h"

#include <QLineEdit>
#include <QPainter>

namespace farlook::gui {

FilterHeader::FilterHeader(TableModel& model, QWidget* parent) : QHeaderView(Qt::Horizontal, parent), model_(model) {
    setSectionsClickable(true);
    setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setStretchLastSection(true);
    setResizeContentsPrecision(60);
    setStyleSheet("QLineEdit { padding: 1px 3px; border-radius: 4px; }");
    connect(this, &QHeaderView::sectionResized, this, &FilterHeader::place_boxes);
    connect(this, &QHeaderView::sectionClicked, this, &FilterHeader::sort_by);
}

void FilterHeader::make_boxes() {
    qDeleteAll(std::exchange(boxes_, {}));
    for (int column = 0; column < model_.columnCount(); ++column) {
        const std::string key = model_.key_at(column);
        const auto filter = model_.filters().find(key);
        auto* box = new QLineEdit(filter == model_.filters().end() ? QString() : filter->second, this);
        box->setObjectName("filter-" + qt(key));
        box->setPlaceholderText(QObject::tr("Filter"));
        box->setAccessibleName(
            QObject::tr("Filter: %1").arg(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
        box->setToolTip(QObject::tr("Words to look for, or a comparison such as =iron, !=0 or >=5"));
        connect(box, &QLineEdit::textChanged, this, [this, key](const QString& text) { model_.set_filter(key, text); });
        boxes_.push_back(box);
    }
    place_boxes();
}

void FilterHeader::place_boxes() {
    int column = 0;
    for (QLineEdit* box : boxes_) {
        box->setGeometry(sectionViewportPosition(column) + 4, height() - box_height() - 5, sectionSize(column) - 8,
                         box_height());
        box->setVisible(!isSectionHidden(column++));
    }
}

void FilterHeader::focus_box(int column) {
    if (column >= 0 && static_cast<std::size_t>(column) < boxes_.size()) {
        boxes_[static_cast<std::size_t>(column)]->setFocus();
    }
}

void FilterHeader::sort_by(int column) {
    const bool again = model_.order_key() == model_.key_at(column);
    model_.set_order(again && model_.descending() ? std::string() : model_.key_at(column),
                     again && !model_.descending());
    viewport()->update();
}

QSize FilterHeader::sizeHint() const {
    return {QHeaderView::sizeHint().width(), fontMetrics().height() + box_height() + 18};
}

void FilterHeader::paintSection(QPainter* painter, const QRect& area, int column) const {
    painter->setPen(palette().mid().color());
    painter->drawLine(area.bottomLeft(), area.bottomRight());
    QFont bold = font();
    bold.setBold(true);
    painter->setFont(bold);
    painter->setPen(palette().placeholderText().color());
    const QRect line(area.left() + 7, area.top() + 7, area.width() - 14, fontMetrics().height());
    const QString title = model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    painter->drawText(line,
                      Qt::TextSingleLine | model_.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt(),
                      painter->fontMetrics().elidedText(title, Qt::ElideMiddle, line.width()));
}

void FilterHeader::updateGeometries() {
    QHeaderView::updateGeometries();
    place_boxes();
}

} // namespace farlook::gui
