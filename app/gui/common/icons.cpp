#include "app/gui/common/icons.h"

#include "app/gui/common/text.h"
#include "app/gui/common/theme.h"
#include "app/gui/common/widgets.h"
#include "export/formats/layout.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QXmlStreamReader>

#include <functional>

namespace farlook::gui {
namespace {

constexpr auto application_drawing =
#include "farlook_svg.inc"
    ;

/// SVG elements on a grid of 24.
QString drawing_of(Icon icon) {
    const auto line = [](const char* points) { return QString("<polyline points='%1'/>").arg(points); };
    const QString star = "<polygon points='12,3 14.8,9 21,9.7 16.4,14 17.6,20.4 12,17.2 6.4,20.4 7.6,14 3,9.7 9.2,9'";
    const QString box = "<rect x='3' y='5' width='18' height='15' rx='2'/>";
    switch (icon) {
    case Icon::Back:
        return line("15,5 8,12 15,19");
    case Icon::Forward:
        return line("9,5 16,12 9,19");
    case Icon::Up:
        return line("5,15 12,8 19,15");
    case Icon::Down:
        return line("5,9 12,16 19,9");
    case Icon::Close:
        return line("6,6 18,18") + line("18,6 6,18");
    case Icon::Plus:
        return line("12,5 12,19") + line("5,12 19,12");
    case Icon::Minus:
        return line("6,12 18,12");
    case Icon::Tick:
        return "<polyline points='6,12 10.5,17 18,8' stroke-width='3'/>";
    case Icon::Search:
        return "<circle cx='10.5' cy='10.5' r='6.5'/>" + line("15.5,15.5 20,20");
    case Icon::Sidebar:
        return box + line("9,5 9,20");
    case Icon::Home:
        return line("3,12 12,4 21,12") + line("6,10 6,20 18,20 18,10");
    case Icon::Star:
        return star + "/>";
    case Icon::FullStar:
        return star + " fill='currentColor'/>";
    case Icon::Copy:
        return "<rect x='9' y='9' width='11' height='11' rx='2'/>" + line("5,15 4,15 4,4 15,4 15,5");
    case Icon::Page:
        return "<rect x='5' y='3' width='14' height='18' rx='2'/>" + line("9,9 15,9") + line("9,14 15,14");
    case Icon::Table:
        return box + line("3,10 21,10") + line("10,10 10,20");
    case Icon::Question:
        return "<rect x='4' y='4' width='16' height='16' rx='3'/><circle cx='8.5' cy='8.5' r='.5'/>"
               "<circle cx='12' cy='12' r='.5'/><circle cx='15.5' cy='15.5' r='.5'/>";
    case Icon::Message:
        return "<polygon points='4,5 20,5 20,16 11,16 7,20 7,16 4,16'/>";
    case Icon::Hero:
        return "<circle cx='12' cy='8' r='4'/>" + line("4,21 5,17 8,15 16,15 19,17 20,21");
    case Icon::Price:
        return "<polygon points='4,4 12,4 21,13 13,21 4,12'/><circle cx='8.5' cy='8.5' r='.6'/>";
    case Icon::Calendar:
        return box + line("3,10 21,10") + line("8,3 8,6") + line("16,3 16,6");
    case Icon::Differences:
        return line("5,9 19,9") + line("5,15 19,15") + line("16,4 8,20");
    case Icon::Export:
        return line("12,15 12,4") + line("8,8 12,4 16,8") + line("4,14 4,20 20,20 20,14");
    }
    return {};
}

void draw_shape(QPainter& painter, QStringView name, const QXmlStreamAttributes& attributes) {
    const auto number = [&](const char* key) { return attributes.value(key).toDouble(); };
    QPolygonF points;
    for (const QStringView point : attributes.value("points").split(u' ', Qt::SkipEmptyParts)) {
        const auto parts = point.split(u',');
        points.append({parts.first().toDouble(), parts.last().toDouble()});
    }
    if (name == u"rect") {
        painter.drawRoundedRect(QRectF(number("x"), number("y"), number("width"), number("height")), number("rx"),
                                number("rx"));
    } else if (name == u"circle") {
        painter.drawEllipse(QPointF(number("cx"), number("cy")), number("r"), number("r"));
    } else if (name == u"polyline") {
        painter.drawPolyline(points);
    } else if (name == u"polygon") {
        painter.drawPolygon(points);
    }
}

/// Only the shapes that Farlook's own icons use, which spares users Qt's SVG plugin.
void draw_svg(QPainter& painter, const QString& svg, const QRectF& area, const QColor& current) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal side = std::min(area.width(), area.height());
    painter.translate(area.center() - QPointF(side, side) / 2);
    painter.scale(side / 24, side / 24);
    for (QXmlStreamReader reader(svg); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QXmlStreamAttributes attributes = reader.attributes();
        const auto color = [&](const char* key, const QColor& otherwise) {
            const QString name = attributes.value(key).toString();
            return name == "currentColor" ? current : name.startsWith('#') ? QColor(name) : otherwise;
        };
        const qreal width = attributes.hasAttribute("stroke-width") ? attributes.value("stroke-width").toDouble() : 2;
        painter.setPen(QPen(color("stroke", current), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(color("fill", Qt::transparent));
        draw_shape(painter, reader.name(), attributes);
    }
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
    draw_svg(painter, "<svg>" + drawing_of(icon) + "</svg>", area, color);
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
        draw_svg(painter, application_drawing, area, Qt::transparent);
    }));
}

} // namespace farlook::gui
