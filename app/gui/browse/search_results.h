#pragma once

#include "app/gui/common/session.h"

#include <QWidget>

#include <future>

class QLabel;
class QLineEdit;
class QListView;

namespace farlook::gui {

class Job;
class HitList;
struct SearchedGame;

/// Searches as the user types in the box, and takes the box's arrow keys, Enter and Escape.
class SearchResults : public QWidget {
    Q_OBJECT

public:
    SearchResults(Session& session, QLineEdit* box);

signals:
    /// The user chose a result or gave up.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void open_current(bool new_tab);

    Session& session_;
    QLineEdit* box_;
    Job* job_;
    QLabel* summary_;
    QListView* list_;
    HitList* hits_;
    const Game* searched_game_ = nullptr;
    std::shared_future<std::shared_ptr<const SearchedGame>> searched_;
    /// Set if Enter came before the results did: whether to open the first in a new tab.
    std::optional<bool> open_when_ready_;
};

} // namespace farlook::gui
