#pragma once

#include "app/gui/common/view.h"

namespace farlook::gui {

/// The view for a place. One that is not understood, as from a newer Farlook, gives the home page.
View* make_view(Session& session, const Place& place, QWidget* parent);

} // namespace farlook::gui
