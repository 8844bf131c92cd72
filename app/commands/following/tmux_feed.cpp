#include "app/commands/following/child_process.h"
#include "app/commands/following/game_feed.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::commands {
namespace {

constexpr std::chrono::seconds tmux_patience{5};

/// With -N, tmux does not start a server where there is none.
Words tmux_command(const std::string& socket, const Words& arguments) {
    Words command{"tmux", "-N", "-u"};
    if (!socket.empty()) {
        command.insert(command.end(), {"-S", socket});
    }
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Words tmux_reply(const std::string& socket, const Words& arguments) {
    const ChildProcess tmux(tmux_command(socket, arguments));
    std::string reply;
    for (auto part = tmux.read(tmux_patience); part && !part->empty(); part = tmux.read(tmux_patience)) {
        reply += *part;
    }
    return split(reply, '\n');
}

/// "$1 %4": the ids of the pane's session and of the pane. Throws BadInput with tmux's own reason.
Words pane_ids(const std::string& socket, const std::string& pane) {
    // display-message falls back on another pane, so has-session goes first. A last ";" would end tmux's command.
    const Words reply = pane.empty() || pane.ends_with(';')
                            ? Words{"that is no pane's name"}
                            : tmux_reply(socket, {"has-session", "-t", pane, ";", "display-message", "-p", "-t", pane,
                                                  "#{session_id} #{pane_id}"});
    Words ids = reply.empty() ? Words() : split(reply.front(), ' ');
    if (ids.size() != 2 || !ids[0].starts_with('$') || !ids[1].starts_with('%')) {
        throw BadInput(tr("cannot follow the tmux pane %1: %2")
                           .arg(in_quotes(pane))
                           .arg(reply.empty() ? tr("tmux does not answer") : Phrase(reply.front())));
    }
    return ids;
}

/// tmux writes a control character or a backslash as three octal digits.
std::string unescaped(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' && at + 3 < text.size()) {
            bytes += static_cast<char>((text[at + 1] - '0') * 64 + (text[at + 2] - '0') * 8 + (text[at + 3] - '0'));
            at += 3;
        } else {
            bytes += text[at];
        }
    }
    return bytes;
}

/// A read-only client in control mode, to which tmux sends the pane's screen once and then all of its output. So no
/// message is missed between two looks, and an idle game costs nothing.
class TmuxFeed : public GameFeed {
public:
    TmuxFeed(Follower& follower, const Words& ids, const std::string& socket)
        : follower_(follower),
          socket_(socket),
          pane_(ids[1]),
          tmux_(tmux_command(socket, {"-C", "attach-session", "-E", "-f", "read-only,ignore-size", "-t", ids[0], ";",
                                      "display-message", "-p", "-t", pane_,
                                      "#{scroll_region_upper} #{scroll_region_lower} #{cursor_y} #{cursor_x}", ";",
                                      "capture-pane", "-p", "-e", "-t", pane_})) {}

    bool poll(std::chrono::milliseconds wait) override {
        const auto part = tmux_.read(wait);
        if (!part) {
            end_ = tr("the pane has closed");
            return false;
        }
        unread_ += *part;
        std::size_t start = 0;
        for (std::size_t end = unread_.find('\n'); end != std::string::npos; end = unread_.find('\n', start)) {
            read_line(std::string_view(unread_).substr(start, end - start));
            start = end + 1;
        }
        unread_.erase(0, start);
        return !part->empty();
    }

    Phrase end() const override { return end_; }

private:
    static constexpr int cursor_reply = 2;
    static constexpr int screen_reply = 3;

    void read_line(std::string_view line) {
        if (!reply_mark_.empty()) {
            read_reply(line);
        } else if (line.starts_with("%begin ")) {
            reply_mark_ = line.substr(line.find(' '));
            ++replies_;
        } else if (const std::string mark = "%output " + pane_ + ' '; line.starts_with(mark)) {
            if (replies_ >= screen_reply) {
                follower_.write(unescaped(line.substr(mark.size())), true);
            }
        } else if (line.starts_with("%exit")) {
            end_ = pane_exists() ? tr("tmux has detached Farlook") : tr("the pane has closed");
        } else if ((line.starts_with("%layout-change") || line.find("window-close ") != std::string_view::npos) &&
                   !pane_exists()) {
            end_ = tr("the pane has closed");
        }
    }

    void read_reply(std::string_view line) {
        if (line == "%error" + reply_mark_) {
            end_ = tr("tmux would not show the pane");
        } else if (line == "%end" + reply_mark_) {
            reply_mark_.clear();
            if (replies_ == screen_reply && cursor_.size() == 4) {
                const auto pair = [&](std::size_t first) {
                    return "\x1B[" + std::to_string(parse_integer(cursor_[first]).value_or(0) + 1) + ';' +
                           std::to_string(parse_integer(cursor_[first + 1]).value_or(0) + 1);
                };
                follower_.write("\x0F" + pair(0) + 'r' + pair(2) + 'H', true);
            }
        } else if (replies_ == cursor_reply) {
            cursor_ = split(line, ' ');
            follower_.write("\x1B)0", false); // The captured screen shifts into line drawing without choosing it.
        } else if (replies_ == screen_reply) {
            follower_.write(std::string(line) + "\r\n", false);
        }
    }

    bool pane_exists() const {
        const Words panes = tmux_reply(socket_, {"list-panes", "-a", "-F", "#{pane_id}"});
        return std::find(panes.begin(), panes.end(), pane_) != panes.end();
    }

    Follower& follower_;
    std::string socket_;
    std::string pane_;
    ChildProcess tmux_;
    std::string unread_;
    std::string reply_mark_; ///< What ends the reply that is being read.
    int replies_ = 0;
    Words cursor_;
    Phrase end_;
};

} // namespace

std::unique_ptr<GameFeed> tmux_feed(Follower& follower, const std::string& pane, const std::string& socket) {
    return std::make_unique<TmuxFeed>(follower, pane_ids(socket, pane), socket);
}

std::vector<TmuxPane> tmux_panes(const std::string& socket) {
    std::vector<TmuxPane> panes;
    for (const std::string& line :
         tmux_reply(socket, {"list-panes", "-a", "-F",
                             "#{session_name}:#{window_index}.#{pane_index}|#{pane_current_command}"})) {
        if (const std::size_t bar = line.rfind('|'); bar != std::string::npos) {
            panes.push_back({line.substr(0, bar), line.substr(bar + 1)});
        }
    }
    return panes;
}

} // namespace farlook::commands
