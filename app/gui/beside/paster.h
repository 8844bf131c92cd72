#pragma once

#include "app/gui/common/session.h"

class QLineEdit;

namespace farlook {
struct Paste;
}

namespace farlook::gui {

class Job;

/// Takes what was copied off the game's screen to its answer, or into the current hero.
class Paster : public QObject {
    Q_OBJECT

public:
    /// The session's one, made on the first call.
    static Paster& of(Session& session);

    void paste_clipboard();
    /// What is pasted into the box is searched for, unless it is more than a name or a message.
    void watch(QLineEdit* search_box);

    /// While this is on, whatever is copied and is surely the game's is answered. Nothing else is kept.
    bool follows_clipboard() const;
    void set_follows_clipboard(bool follows);

protected:
    /// Ctrl+V in a field of a view.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Paster(Session& session);
    /// `wanted` is given null for text that is none of the game's, and tells whether to answer.
    void read(const QString& text, const std::function<bool(const Paste*)>& wanted);
    void take_hero(const Paste& paste, const std::string& text);

    Session& session_;
    Job* job_;
};

} // namespace farlook::gui
