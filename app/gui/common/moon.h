#pragma once

#include <QRectF>

class QPainter;

namespace farlook::gui {

/// One of the game's eight phases: 0 is new and 4 full.
void draw_moon(QPainter& painter, int phase, const QRectF& area);

} // namespace farlook::gui
