#pragma once

#include "app/gui/common/session.h"

namespace farlook::gui {

/// The window as it was last left: game, language, theme, zoom, size and tabs.
class LastState {
public:
    explicit LastState(Session& session) : session_(session) {}

    /// Empty, with problem() set, if the file cannot be used.
    QJsonObject read();
    /// Adds the session's own choices to the window's state. A failure is warned of once.
    void write(QJsonObject state);
    const Phrase& problem() const { return problem_; }

private:
    Session& session_;
    Phrase problem_;
};

/// Sets the game, language, theme and so on. Whatever no longer exists is left at its default.
void restore_session(Session& session, const QJsonObject& state);

/// "system", "light" or "dark". Throws BadInput.
ThemeChoice parse_theme(const std::string& name);

} // namespace farlook::gui
