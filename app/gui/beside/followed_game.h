#pragma once

#include "app/commands/following/game_feed.h"
#include "app/gui/common/session.h"

class QTimer;

namespace farlook::gui {

/// Keeps the session's hero up to date from a game in progress.
class FollowedGame : public QObject {
    Q_OBJECT

public:
    /// The session's one, made on the first call.
    static FollowedGame& of(Session& session);

    /// What cannot be followed is warned of.
    void follow_pane(const QString& pane, const QString& socket = {});
    void follow_recording(const QString& path);
    void stop();
    /// Replaces the current hero's notes, whether she is being followed or not.
    void set_notebook(const std::vector<Note>& notes);
    /// Takes what a paste adds to the hero who is being followed, unless it is from another turn.
    void amend(const Hero& hero);
    /// Says which game is being played.
    void correct_game(const Game& game);
    /// The game as which the screen is read, if she has yet to confirm it or has chosen another in the window.
    const Game* doubted_game() const;
    /// Empty if nothing is followed.
    QString screen() const;
    /// The pane or file; empty if none is followed.
    const QString& source() const { return source_; }

signals:
    void source_changed();

private:
    explicit FollowedGame(Session& session);
    void start(const QString& source, const std::function<std::unique_ptr<commands::GameFeed>(Follower&)>& open);
    void poll();
    void show_hero();
    void leave(const Hero& old);

    Session& session_;
    QTimer* timer_;
    QString source_;
    std::optional<Follower> follower_;
    std::unique_ptr<commands::GameFeed> feed_;
    Hero shown_;
    bool knew_game_ = false;
    std::optional<std::string> written_; ///< What was last made the current hero's text.
};

} // namespace farlook::gui
