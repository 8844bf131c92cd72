#pragma once

#include "app/gui/common/session.h"
#include "model/question/answer.h"

class QWidget;

namespace farlook::gui {

/// A bar for each outcome and a histogram for each value. `pinned` is drawn beside them under that name, and may be
/// null.
QWidget* make_odds_graphics(const Session& session, const Answer& answer, const Answer* pinned,
                            const Phrase& pinned_name);

} // namespace farlook::gui
