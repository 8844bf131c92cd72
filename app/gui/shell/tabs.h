#pragma once

#include "app/gui/shell/tab.h"

#include <QJsonArray>

class QProgressBar;
class QStackedWidget;
class QTabBar;
class QTimer;

namespace farlook::gui {

/// The strip of tabs over the current one. There is always at least one.
class Tabs : public QWidget {
    Q_OBJECT

public:
    /// From what state() gave, or else with the home page.
    Tabs(Session& session, const QJsonObject& state);

    QJsonObject state() const;
    Tab& current() const;

    void open(const Place& place, bool new_tab);
    void close_current();
    void reopen_closed();
    /// Moves to a neighbour, around the ends.
    void cycle(int steps);

signals:
    /// Another tab is current, or the current one changed.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Tab& at(int index) const;
    void add(const QJsonObject& state, int index);
    void close_tab(int index);
    void show_current();
    void refresh();

    Session& session_;
    QTabBar* bar_;
    QStackedWidget* stack_;
    QProgressBar* progress_;
    QTimer* progress_delay_;
    QJsonArray closed_;
};

} // namespace farlook::gui
