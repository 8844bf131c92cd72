#pragma once

#include "app/gui/common/view.h"

namespace farlook::gui {

/// One tab's history. Its view is made when it is first needed.
class Tab : public QWidget {
    Q_OBJECT

public:
    /// From what state() gave.
    Tab(Session& session, const QJsonObject& state);

    static QJsonObject state_for(const Place& place);
    QJsonObject state() const;

    View& view();
    Place place() const;
    QString title() const;
    bool busy() const;

    void go(const Place& place);
    bool can_step(int steps) const;
    void step(int steps);
    /// If this is a tool, it will open again as it is now.
    void keep_entries();

signals:
    /// The place, the title or whether it is busy.
    void changed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void leave();

    Session& session_;
    std::vector<Place> history_;
    int position_ = 0;
    QString stored_title_;
    View* view_ = nullptr;
};

} // namespace farlook::gui
