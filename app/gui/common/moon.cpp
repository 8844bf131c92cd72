#include "app/gui/common/moon.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace farlook::gui {

void draw_moon(QPainter& painter, int phase, const QRectF& area) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0x7d8694));
    painter.setBrush(QColor(0x323a48));
    painter.drawEllipse(area);
    const qreal side = phase <= 4 ? 1 : -1;
    const qreal bulge = std::cos(phase * std::numbers::pi / 4);
    const qreal half_width = std::max(0.01, std::abs(bulge) * area.width() / 2);
    QPainterPath lit;
    lit.arcMoveTo(area, 90);
    lit.arcTo(area, 90, -180 * side);
    lit.arcTo({area.center().x() - half_width, area.top(), 2 * half_width, area.height()}, 270,
              180 * side * (bulge > 0 ? 1 : -1));
    if (phase != 0) {
        painter.fillPath(lit, QColor(0xf6dd8b));
    }
    painter.restore();
}

} // namespace farlook::gui
