#pragma once

#include "app/gui/common/session.h"

namespace farlook::gui {

/// The changes to the current hero's notes that can be undone. They outlast any view, but not the hero.
class NoteHistory : public QObject {
    Q_OBJECT

public:
    /// One note in place of another; either may be empty. It can be undone after the game has added more.
    struct Change {
        std::string removed;
        std::string added;
        std::size_t place = 0;
    };

    /// The session's one, made on the first call.
    static NoteHistory& of(Session& session);

    bool empty() const { return changes_.empty(); }
    void push(Change change);
    Change pop();

signals:
    void changed();

private:
    explicit NoteHistory(Session& session);
    void follow_hero(const std::optional<Hero>& hero);

    std::vector<Change> changes_;
    std::string name_;
    std::string role_;
    int turn_ = 0;
};

} // namespace farlook::gui
