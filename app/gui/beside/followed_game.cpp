#include "app/gui/beside/followed_game.h"

#include "app/gui/beside/set_aside.h"
#include "app/gui/hero/current_hero.h"
#include "model/notebook/noted_tests.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"

#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>
#include <QTimer>
#include <utility>

namespace farlook::gui {

FollowedGame& FollowedGame::of(Session& session) {
    auto* found = session.findChild<FollowedGame*>();
    return found != nullptr ? *found : *new FollowedGame(session);
}

FollowedGame::FollowedGame(Session& session) : QObject(&session), session_(session), timer_(new QTimer(this)) {
    connect(timer_, &QTimer::timeout, this, &FollowedGame::poll);
}

void FollowedGame::follow_pane(const QString& pane, const QString& socket) {
    start(pane,
          [&](Follower& follower) { return commands::tmux_feed(follower, pane.toStdString(), socket.toStdString()); });
}

void FollowedGame::follow_recording(const QString& path) {
    start(QFileInfo(path).fileName(),
          [&](Follower& follower) { return commands::ttyrec_feed(follower, QFile::encodeName(path).toStdString()); });
}

void FollowedGame::start(const QString& source,
                         const std::function<std::unique_ptr<commands::GameFeed>(Follower&)>& open) {
    stop();
    try {
        CurrentHero& current = CurrentHero::of(session_);
        if (!session_.hero()) {
            set_aside(session_, current.source(), {}); // She may be of a game whose pack is not loaded.
            current.set_source({});
        }
        shown_ = session_.hero().value_or(Hero{.game = session_.game().id()});
        feed_ = open(follower_.emplace(session_.knowledge(),
                                       Follower::Start{.hero = shown_,
                                                       .on_leaving = [this](const Hero& old) { leave(old); },
                                                       .on_message = NoteTaker()}));
        source_ = source;
        timer_->start(0);
        emit source_changed();
    } catch (const BadInput& error) {
        session_.warn(error);
    }
}

void FollowedGame::stop() {
    timer_->stop();
    feed_.reset();
    written_.reset();
    source_.clear();
    emit source_changed();
}

void FollowedGame::set_notebook(const std::vector<Note>& notes) {
    if (feed_ && follower_) {
        follower_->replace_notebook(notebook_text(notes));
        show_hero();
    } else {
        // An empty edit would bring back the notes that she has removed.
        CurrentHero::of(session_).edit("notebook", notebook_text(notes) + '\n');
    }
}

void FollowedGame::amend(const Hero& hero) {
    if (feed_ && follower_ && hero.turn == follower_->hero().turn && hero.game == follower_->hero().game) {
        follower_->amend(hero);
        show_hero();
    } else {
        session_.say(tr("That screen is left out: Farlook is following %1, and has a later one.").arg(source_));
    }
}

void FollowedGame::correct_game(const Game& game) {
    if (feed_ && follower_) {
        follower_->correct_game(game);
        session_.set_game(game);
        show_hero();
    }
}

const Game* FollowedGame::doubted_game() const {
    return feed_ && follower_ && (!follower_->knows_game() || &follower_->game() != &session_.game())
               ? &follower_->game()
               : nullptr;
}

QString FollowedGame::screen() const {
    return feed_ && follower_ ? qt(follower_->screen_text()) : QString();
}

void FollowedGame::poll() {
    constexpr int longest_pause = 20; // Milliseconds, so that a long recording does not freeze the window.
    // She has opened another hero, who must not be overwritten.
    if (const CurrentHero& current = CurrentHero::of(session_); written_ && current.source().pasted != written_) {
        session_.warn(tr("Farlook has stopped following %1, because the hero was changed here.").arg(source_));
        stop();
        return;
    }
    try {
        QElapsedTimer time;
        time.start();
        bool arrived = true;
        while (arrived && feed_->end().empty() && time.elapsed() < longest_pause) {
            arrived = feed_->poll({});
        }
        timer_->setInterval(arrived ? std::chrono::milliseconds() : commands::feed_interval);
        if (!arrived || !feed_->end().empty()) {
            show_hero();
        }
        if (const Phrase end = feed_->end(); !end.empty()) {
            session_.warn(
                tr("Farlook has stopped following %1: %2. The hero is kept.").arg(source_, session_.text(end)));
            stop();
        }
    } catch (const BadInput& error) {
        session_.warn(error);
        stop();
    }
}

void FollowedGame::show_hero() {
    if (follower_ && std::exchange(knew_game_, follower_->knows_game()) != follower_->knows_game()) {
        emit source_changed();
    }
    if (!follower_ || follower_->hero() == shown_ || is_blank(follower_->hero())) {
        return;
    }
    const Hero& hero = follower_->hero();
    if (hero.game != shown_.game) {
        session_.set_game(session_.knowledge().game(hero.game));
    }
    shown_ = hero;
    written_ = saved_hero(hero);
    CurrentHero::of(session_).paste(*written_);
}

void FollowedGame::leave(const Hero& old) {
    CurrentHero& current = CurrentHero::of(session_);
    StoredHero stored = current.source();
    // Until the game has changed her, she is kept in the words that were pasted.
    if (written_ || old != shown_) {
        stored.game = old.game;
        stored.pasted = saved_hero(old);
    }
    set_aside(session_, std::move(stored), old.name);
    current.set_source({});
    written_ = "";
}

} // namespace farlook::gui
