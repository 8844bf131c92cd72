#pragma once

#include "app/gui/shell/workspace.h"

class QMenuBar;

namespace farlook::gui {

/// Every command of the window, with its shortcut. Each action's object name says which it is.
QMenuBar* make_menus(Session& session, Workspace& workspace);

} // namespace farlook::gui
