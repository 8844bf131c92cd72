#pragma once

#include "app/gui/common/session.h"

#include <QWidget>

namespace farlook::gui {

/// What a tab holds. A view follows the session's game, theme and hero by itself.
class View : public QWidget {
    Q_OBJECT

public:
    View(Session& session, QWidget* parent) : QWidget(parent), session_(session) {}

    virtual QString title() const = 0;
    /// What is copied and exported. It has no blocks while there is nothing current to show.
    virtual doc::Document document() const = 0;
    /// Enough to make the view again. "scroll" and "draft" are left out of bookmarks.
    virtual Place state() const = 0;
    /// Called once, straight after construction, with the place that was opened or a state that was stored.
    virtual void restore(const Place& /*state*/) {}

    /// Selects the next match, and gives whether there is one. By default it looks in the view's documents.
    virtual bool find_text(const QString& text, bool backwards);

    /// False for a view that never has one.
    virtual bool has_document() const { return true; }
    /// Whether leaving would cancel something that the user started. Links then open in a new tab.
    virtual bool must_stay() const { return false; }
    /// What "Copy as" takes: the selection, in a view that has one.
    virtual doc::Document selection() const { return document(); }

signals:
    void title_changed();

protected:
    Session& session() const { return session_; }

private:
    Session& session_;
};

} // namespace farlook::gui
