#pragma once

class QString;
class QWidget;

namespace farlook::gui {

/// Asks before something is lost. Enter answers No.
bool confirm(QWidget* parent, const QString& question);

} // namespace farlook::gui
