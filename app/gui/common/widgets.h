#pragma once

#include "app/gui/common/icons.h"

class QFrame;
class QLabel;
class QToolButton;

/// Small parts in the window's style.
namespace farlook::gui {

/// One of the style sheet's looks: "card" and "frame" for panels, "muted", "error" and "notice" for labels, "primary"
/// for a push button, "flat" for a tool button, "invalid" for a line edit, or "" for none.
void set_role(QWidget* widget, const char* role);

/// Wrapped plain text. Besides the roles above there are "title", "heading" and "section".
QLabel* make_label(const QString& text, const char* role = "");
QFrame* make_card();
/// A horizontal hairline.
QWidget* make_rule();
/// The name is its tool tip and its accessible name.
QToolButton* make_icon_button(Icon icon, const QString& name);

QFont fixed_font();

} // namespace farlook::gui
