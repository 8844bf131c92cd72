#pragma once

#include <QHeaderView>

#include <vector>

class QLineEdit;

namespace farlook::gui {

class TableModel;

/// Column titles that sort, each above a box that filters its column.
class FilterHeader : public QHeaderView {
public:
    FilterHeader(TableModel& model, QWidget* parent);

    /// Makes the boxes for the model's present columns.
    void make_boxes();
    void place_boxes();
    void focus_box(int column);
    /// Ascending, then descending, then the table's own order.
    void sort_by(int column);

    QSize sizeHint() const override;

protected:
    void paintSection(QPainter* painter, const QRect& area, int column) const override;
    void updateGeometries() override;

private:
    int box_height() const { return fontMetrics().height() + 10; }

    TableModel& model_;
    std::vector<QLineEdit*> boxes_;
};

} // namespace farlook::gui
