#pragma once

#include "app/gui/common/session.h"

class QComboBox;

namespace farlook::gui {

/// The boxes for an export's dialect and language. What is chosen holds for every later export.
struct ExportChoices {
    /// `changed` is called, while `owner` lives, after the session has the new choice.
    ExportChoices(Session& session, QObject* owner, const std::function<void()>& changed);

    QComboBox* dialect;
    QComboBox* language;
    QComboBox* citations;
};

} // namespace farlook::gui
