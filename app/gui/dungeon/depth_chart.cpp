#include "app/gui/dungeon/depth_chart.h"

#include "app/gui/common/session.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace farlook::gui {
namespace {

constexpr int tree_indent = 16;
constexpr int depths_between_marks = 5;

} // namespace

DepthChart::DepthChart(Session& session) : session_(session) {
    setAccessibleName(tr("Chart of depths"));
    connect(&session, &Session::theme_changed, this, qOverload<>(&QWidget::update));
}

void DepthChart::show_spots(dungeon::Spot dungeon) {
    dungeon_ = std::move(dungeon);
    rows_.clear();
    if (dungeon_.branch != nullptr) {
        add_rows(dungeon_, 0, 0);
    }
    setFixedHeight(static_cast<int>(rows_.size() + 1) * row_height());
    update();
}

void DepthChart::add_rows(const dungeon::Spot& spot, int indent, int parent) {
    const int number = static_cast<int>(rows_.size());
    rows_.push_back({&spot, indent, parent});
    deepest_ = spot.depths.empty() ? deepest_ : std::max(deepest_, spot.depths.rbegin()->first);
    for (const dungeon::Spot& inner : spot.within) {
        if (inner.branch != nullptr || !inner.depths.empty()) {
            add_rows(inner, indent + 1, number);
        }
    }
}

int DepthChart::row_height() const {
    return fontMetrics().height() + 2;
}

int DepthChart::label_width() const {
    return std::min(width() * 2 / 5, 42 * fontMetrics().averageCharWidth());
}

QRectF DepthChart::cell(int row, int depth) const {
    const double step = static_cast<double>(width() - label_width()) / deepest_;
    return {label_width() + (depth - 1) * step, (row + 1.0) * row_height(), step, static_cast<double>(row_height())};
}

const dungeon::Spot* DepthChart::spot_at(const QPointF& point) const {
    const int row = static_cast<int>(point.y()) / row_height() - 1;
    return row >= 0 && row < std::ssize(rows_) ? rows_[static_cast<std::size_t>(row)].spot : nullptr;
}

int DepthChart::depth_at(const QPointF& point) const {
    return 1 + static_cast<int>(std::floor((point.x() - label_width()) / cell(0, 1).width()));
}

void DepthChart::paint_row(QPainter& painter, int number) const {
    const auto& [spot, indent, parent] = rows_[static_cast<std::size_t>(number)];
    const Theme& theme = session_.theme();
    const QRectF line = cell(number, 1);
    const double left = indent * tree_indent;
    if (indent > 0) {
        const QPointF corner(left - tree_indent + 5, line.center().y());
        painter.setPen(theme.muted);
        painter.drawLine(QPointF(corner.x(), cell(parent, 1).bottom()), corner);
        painter.drawLine(corner, QPointF(left - 3, corner.y()));
    }
    QFont lettering = font();
    lettering.setBold(spot->branch != nullptr);
    painter.setFont(lettering);
    painter.setPen(theme.text);
    const QRectF label(left, line.top(), label_width() - left, line.height());
    painter.drawText(
        label, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(session_.text(spot->title), Qt::ElideRight, static_cast<int>(label.width())));
    painter.setFont(font());
    int first = 0;
    int last = 0;
    for (const auto& [depth, chance] : spot->depths) {
        if (depth > 0) {
            QColor shade = chance == 1 ? theme.good : theme.accent;
            shade.setAlphaF(static_cast<float>(std::min(1.0, 0.15 + 2 * chance.approximately())));
            painter.fillRect(cell(number, depth).adjusted(0.5, 2, -0.5, -2), shade);
            first = first == 0 ? depth : first;
            last = depth;
        }
    }
    const bool fits_after = 2 * last < deepest_;
    const QRectF beside = fits_after ? cell(number, last + 1).adjusted(6, 0, width(), 0)
                                     : QRectF(line.topLeft(), cell(number, first).bottomLeft() - QPointF(6, 0));
    painter.setPen(theme.muted);
    painter.drawText(beside, static_cast<int>(Qt::AlignVCenter | (fits_after ? Qt::AlignLeft : Qt::AlignRight)),
                     session_.text(dungeon::depth_range(*spot)));
}

void DepthChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int depth = depths_between_marks; depth <= deepest_ && !rows_.empty(); depth += depths_between_marks) {
        const QRectF mark = cell(-1, depth);
        painter.fillRect(QRectF(mark.left(), mark.bottom(), mark.width(), height()), session_.theme().frame);
        painter.setPen(session_.theme().muted);
        painter.drawText(mark.adjusted(-20, 0, 20, 0), Qt::AlignCenter, QString::number(depth));
    }
    for (int row = 0; row < std::ssize(rows_); ++row) {
        paint_row(painter, row);
    }
}

void DepthChart::mouseReleaseEvent(QMouseEvent* event) {
    const dungeon::Spot* spot = spot_at(event->position());
    const int depth = depth_at(event->position());
    if (spot != nullptr && depth < 1) {
        session_.open(doc::Link{spot->page});
    } else if (spot != nullptr && spot->depths.contains(depth) && !spot->landmark.key.empty()) {
        emit found(qt(spot->landmark.key), depth);
    }
}

bool DepthChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const dungeon::Spot* spot = spot_at(help->pos());
    const int depth = depth_at(help->pos());
    QToolTip::showText(help->globalPos(),
                       spot == nullptr || !spot->depths.contains(depth)
                           ? QString()
                           : tr("%1 at depth %2: %3")
                                 .arg(session_.text(spot->title))
                                 .arg(depth)
                                 .arg(session_.text(Phrase::chance(spot->depths.at(depth))))
                                 .toHtmlEscaped()
                                 .prepend("<nobr>"),
                       this);
    return true;
}

} // namespace farlook::gui
