#pragma once

#include "app/gui/common/session.h"

class QMenu;

namespace farlook::gui {

/// Pasting, the clipboard's switch, and following a game.
void fill_beside_menu(QMenu* menu, Session& session);

/// The tmux panes as they are now, and a ttyrec. It deletes itself when it closes.
QMenu* make_follow_menu(Session& session, QWidget* parent);

/// For the status bar: says what is being followed, and is hidden while nothing is.
QWidget* make_following_label(Session& session);

} // namespace farlook::gui
