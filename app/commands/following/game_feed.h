#pragma once

#include "model/reading/following/follower.h"
#include "model/text/phrase.h"

#include <chrono>
#include <memory>

namespace farlook::commands {

/// The output of a game in progress, passed to a follower. Nothing is ever sent to the game.
class GameFeed {
public:
    virtual ~GameFeed() = default;

    /// Passes on a bounded part of what has arrived, and tells whether there was any. Waits at most that long for it.
    virtual bool poll(std::chrono::milliseconds wait) = 0;
    /// Why nothing more will come; empty while it may.
    virtual Phrase end() const = 0;
};

/// How often to poll, so that a change shows promptly and an idle game costs next to nothing.
constexpr std::chrono::milliseconds feed_interval{100};

// These throw BadInput if there is no such pane or recording. The follower must outlive the feed.
/// `socket` is the path of a tmux server's socket, or empty for the usual server.
std::unique_ptr<GameFeed> tmux_feed(Follower& follower, const std::string& pane, const std::string& socket = {});
/// From its start. Unless it `grows`, the feed ends where the file does.
std::unique_ptr<GameFeed> ttyrec_feed(Follower& follower, const std::string& path, bool grows = true);

struct TmuxPane {
    std::string target; ///< "work:1.0"
    std::string command;
};
/// Empty if tmux is not running.
std::vector<TmuxPane> tmux_panes(const std::string& socket = {});

} // namespace farlook::commands
