#pragma once

#include "app/gui/common/session.h"

class QWidget;

namespace farlook::gui {

/// Each takes a sweep's table, whose first columns are its axes.

/// One axis: lines over a range of numbers, or else bars. It draws the chances, or the means if there are none.
QWidget* make_sweep_chart(const Session& session, const doc::Table& table);

/// Two axes: the first result, in cells that are shaded by size.
QWidget* make_heat_table(const Session& session, const doc::Table& table);

/// The whole of either, however much of it is in sight.
QImage picture_of(QWidget& picture);

} // namespace farlook::gui
