#include "app/gui/browse/tile.h"

#include "app/gui/common/moon.h"

#include <QKeyEvent>
#include <QPainter>

namespace farlook::gui {
namespace {

constexpr int tile_padding = 13;

} // namespace

Tile::Tile(Session& session, Destination destination) : session_(session), destination_(std::move(destination)) {
    setAccessibleName(destination_.title);
    setAccessibleDescription(destination_.detail);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    if (!destination_.place.isEmpty()) {
        connect(this, &Tile::clicked, this, [this] { session_.open(destination_.place); });
    }
}

QFont Tile::title_font() const {
    QFont chosen = font();
    chosen.setBold(!destination_.detail.isEmpty());
    chosen.setPointSizeF(chosen.pointSizeF() * (moon_phase_ ? 1.2 : 1));
    return chosen;
}

std::pair<QRect, QRect> Tile::text_areas(int width) const {
    if (measured_for_ != std::pair(width, title_font())) {
        measured_for_ = {width, title_font()};
        measured_ = measure_text(width);
    }
    return measured_;
}

std::pair<QRect, QRect> Tile::measure_text(int width) const {
    const int left = 2 * tile_padding + picture_size();
    const QRect room(left, 0, std::max(40, width - left - tile_padding), 1000);
    const auto needed = [&](const QFont& face, const QString& words) {
        return words.isEmpty() ? 0 : QFontMetrics(face).boundingRect(room, Qt::TextWordWrap, words).height();
    };
    const QRect title(left, 0, room.width(), needed(title_font(), destination_.title));
    const int detail = needed(font(), destination_.detail);
    return {title, {left, title.height() + (detail > 0 ? 3 : 0), room.width(), detail}};
}

int Tile::heightForWidth(int width) const {
    return std::max(picture_size(), text_areas(width).second.bottom()) + 2 * tile_padding - 2;
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = session_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() || underMouse() ? theme.accent : theme.border, hasFocus() ? 2 : 1));
    painter.setBrush(isDown() ? theme.selection : theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
    const QRectF picture(tile_padding, (height() - picture_size()) / 2.0, picture_size(), picture_size());
    if (moon_phase_) {
        draw_moon(painter, *moon_phase_, picture);
    } else if (glyph_) {
        draw_glyph(painter, *glyph_, picture);
    } else {
        draw_icon(painter, destination_.icon, picture, theme.accent);
    }
    const auto [title, detail] = text_areas(width());
    painter.translate(0, (height() - detail.bottom() - 1) / 2.0);
    painter.setPen(theme.muted);
    painter.drawText(detail, Qt::TextWordWrap, destination_.detail);
    painter.setPen(theme.text);
    painter.setFont(title_font());
    painter.drawText(title, Qt::TextWordWrap, destination_.title);
}

void Tile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace farlook::gui
