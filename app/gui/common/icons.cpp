#include "app/gui/common/icons.h"

#include "app/gui/common/text.h"
#include "app/gui/common/theme.h"
#include "app/gui/common/widgets.h"
#include "export/formats/layout.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QResource>
#include <QSvgRenderer>

#include <functional>

namespace farlook::gui {
namespace {

/// Of its file in app/gui/icons.
const char* icon_name(Icon icon) {
    switch (icon) {
    case Icon::Back:
        return "back";
    case Icon::Forward:
        return "forward";
    case Icon::Up:
        return "up";
    case Icon::Down:
        return "down";
    case Icon::Close:
        return "close";
    case Icon::Plus:
        return "plus";
    case Icon::Minus:
        return "minus";
    case Icon::Tick:
        return "tick";
    case Icon::Search:
        return "search";
    case Icon::Sidebar:
        return "sidebar";
    case Icon::Home:
        return "home";
    case Icon::Star:
        return "star";
    case Icon::FullStar:
        return "full-star";
    case Icon::Copy:
        return "copy";
    case Icon::Page:
        return "page";
    case Icon::Table:
        return "table";
    case Icon::Question:
        return "question";
    case Icon::Message:
        return "message";
    case Icon::Hero:
        return "hero";
    case Icon::Price:
        return "price";
    case Icon::Boulder:
        return "boulder";
    case Icon::Map:
        return "map";
    case Icon::Stairs:
        return "stairs";
    case Icon::Calendar:
        return "calendar";
    case Icon::Differences:
        return "differences";
    case Icon::Export:
        return "export";
    }
    return "";
}

void draw_svg(QPainter& painter, const QString& resource, const QRectF& area, const QColor& current) {
    const qreal side = std::min(area.width(), area.height());
    const int pixels = qRound(side * painter.device()->devicePixelRatioF());
    const QString key = resource + current.name() + QString::number(pixels);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture) && pixels > 0) {
        picture = QPixmap(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter canvas(&picture);
        QSvgRenderer(QResource(resource).uncompressedData().replace("currentColor", current.name().toLatin1()))
            .render(&canvas);
        canvas.end();
        QPixmapCache::insert(key, picture);
    }
    painter.save();
    painter.setOpacity(painter.opacity() * static_cast<qreal>(current.alphaF()));
    painter.drawPixmap(QRectF(area.center() - QPointF(side, side) / 2, QSizeF(side, side)).toRect(), picture);
    painter.restore();
}

class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRect&, QIcon::Mode)>;

    explicit DrawnIcon(Draw draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(draw_); }
    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
        draw_(*painter, area, mode);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        draw_(painter, picture.rect(), mode);
        return picture;
    }

private:
    Draw draw_;
};

} // namespace

void draw_icon(QPainter& painter, Icon icon, const QRectF& area, const QColor& color) {
    draw_svg(painter, QString(":/icons/%1.svg").arg(icon_name(icon)), area, color);
}

void draw_glyph(QPainter& painter, const doc::Glyph& glyph, const QRectF& area) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(dark_theme().terminal);
    painter.drawRoundedRect(area, area.height() / 5, area.height() / 5);
    QFont font = fixed_font();
    font.setPixelSize(std::max(1, qRound(area.height() * 0.72)));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(qt(glyph_color(glyph.color).web)));
    painter.drawText(area, Qt::AlignCenter, QString(QChar::fromLatin1(glyph.symbol)));
    painter.restore();
}

QIcon icon_of(Icon icon) {
    return QIcon(new DrawnIcon([icon](QPainter& painter, const QRect& area, QIcon::Mode mode) {
        const QPalette colors = QApplication::palette();
        const QBrush& usual = icon == Icon::FullStar ? colors.link() : colors.placeholderText();
        draw_icon(painter, icon, area, (mode == QIcon::Disabled ? colors.mid() : usual).color());
    }));
}

QIcon icon_of(const doc::Glyph& glyph) {
    return QIcon(new DrawnIcon(
        [glyph](QPainter& painter, const QRect& area, QIcon::Mode /*mode*/) { draw_glyph(painter, glyph, area); }));
}

QIcon application_icon() {
    return QIcon(new DrawnIcon([](QPainter& painter, const QRect& area, QIcon::Mode /*mode*/) {
        draw_svg(painter, ":/farlook.svg", area, Qt::black);
    }));
}

} // namespace farlook::gui
