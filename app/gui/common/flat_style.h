#pragma once

class QStyle;

namespace farlook::gui {

/// Fusion, with flat fields where a style sheet would need image files for the arrows and ticks.
QStyle* make_flat_style();

} // namespace farlook::gui
