#pragma once

#include "model/document/document.h"

#include <QIcon>

namespace farlook::gui {

enum class Icon {
    Back,
    Forward,
    Up,
    Down,
    Close,
    Plus,
    Minus,
    Tick,
    Search,
    Sidebar,
    Home,
    Star,
    FullStar,
    Copy,
    Page,
    Table,
    Question,
    Message,
    Hero,
    Price,
    Calendar,
    Boulder,
    Map,
    Stairs,
    Differences,
    Export,
};

void draw_icon(QPainter& painter, Icon icon, const QRectF& area, const QColor& color);
/// A monster's or item's symbol in its colour, on a dark tile.
void draw_glyph(QPainter& painter, const doc::Glyph& glyph, const QRectF& area);

/// These are drawn when shown, so they are sharp at any scale and follow the theme.
QIcon icon_of(Icon icon);
QIcon icon_of(const doc::Glyph& glyph);
QIcon application_icon();

} // namespace farlook::gui
