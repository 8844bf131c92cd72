#pragma once

#include "model/dungeon/overview.h"

#include <QWidget>

namespace farlook::gui {

class Session;

/// The branches as a tree, with a row of depths for each place: the likelier, the darker.
class DepthChart : public QWidget {
    Q_OBJECT

public:
    explicit DepthChart(Session& session);

    void show_spots(dungeon::Spot dungeon);

signals:
    /// A depth was clicked.
    void found(const QString& key, int depth);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Row {
        const dungeon::Spot* spot;
        int indent;
        int parent; ///< Its row.
    };

    void add_rows(const dungeon::Spot& spot, int indent, int parent);
    int row_height() const;
    int label_width() const;
    QRectF cell(int row, int depth) const;
    /// Null beyond the rows.
    const dungeon::Spot* spot_at(const QPointF& point) const;
    int depth_at(const QPointF& point) const;
    void paint_row(QPainter& painter, int number) const;

    Session& session_;
    dungeon::Spot dungeon_;
    std::vector<Row> rows_;
    int deepest_ = 1;
};

} // namespace farlook::gui
