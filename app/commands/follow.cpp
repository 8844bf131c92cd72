#include "app/commands/commands.h"
#include "app/commands/following/game_feed.h"
#include "app/commands/hero_file.h"
#include "model/hero/hero_document.h"
#include "model/notebook/noted_tests.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <utility>

namespace farlook::commands {
namespace {

/// "ada.1.json", or the first such name that is free.
std::string name_for_old_hero(const std::filesystem::path& path) {
    for (int number = 1;; ++number) {
        std::filesystem::path name = path;
        name.replace_extension(std::to_string(number) + path.extension().string());
        if (!std::filesystem::exists(std::filesystem::symlink_status(name))) {
            return name.string();
        }
    }
}

/// Prints and saves the hero whenever she has changed.
class FollowedHero {
public:
    explicit FollowedHero(Invocation& call)
        : call_(call), path_(call.value("--save").value_or("")), language_(call.export_options().language) {}

    std::optional<Hero> carried_on() {
        std::optional<Hero> hero = saved();
        written_notes_ = hero ? std::optional(hero->notebook) : std::nullopt;
        return hero;
    }

    std::optional<Hero> saved() const {
        return path_.empty() || path_ == "-" ? std::nullopt : hero_to_replace(call_, path_);
    }

    void update(Follower& follower) {
        const Hero& hero = follower.hero();
        if (hero == last_ || is_blank(hero)) {
            return;
        }
        keep_her_own_notes(follower);
        last_ = hero;
        written_notes_ = hero.notebook;
        if (saves()) {
            save_hero_file(call_, hero, path_);
        }
        const std::string line =
            call_.format_is("json") ? nlohmann::json::parse(saved_hero(hero)).dump() : hero_summary(hero).in(language_);
        if (!call_.has("--once") && line != std::exchange(line_, line)) {
            call_.console().output << line << '\n' << std::flush;
        }
    }

    void leave(const Hero& old) {
        written_notes_.reset();
        const std::string name = saves() ? name_for_old_hero(path_) : "";
        if (saves()) {
            save_hero_file(call_, old, name);
        }
        call_.console().errors << "farlook: a new game has begun"
                               << (saves() ? "; the old hero is in " + in_quotes(name) : "") << '\n';
    }

private:
    /// She may have changed the saved notebook since it was last written.
    void keep_her_own_notes(Follower& follower) const {
        const std::optional<Hero> stored = written_notes_ ? saved() : std::nullopt;
        if (!stored || !written_notes_ || stored->notebook == written_notes_) {
            return;
        }
        std::vector<Note> notes = stored->notebook;
        std::ranges::copy_if(follower.hero().notebook, std::back_inserter(notes),
                             [&](const Note& note) { return std::ranges::count(*written_notes_, note) == 0; });
        follower.replace_notebook(notebook_text(notes));
    }

    bool saves() const { return !path_.empty() && path_ != "-"; }

    Invocation& call_;
    std::string path_;
    Language language_;
    Hero last_;
    std::optional<std::vector<Note>> written_notes_;
    std::string line_;
};

Reply run_follow(Invocation& call) {
    const auto pane = call.value("--tmux");
    const auto recording = call.value("--ttyrec");
    if (pane.has_value() == recording.has_value()) {
        throw BadInput(tr("follow needs either --tmux PANE or --ttyrec FILE"));
    }
    if (recording) {
        call.protect(*recording);
    }
    FollowedHero followed(call);
    Follower follower(call.knowledge(), {call.has("--game") ? &call.game() : nullptr, followed.carried_on(),
                                         [&](const Hero& old) { followed.leave(old); }, NoteTaker()});
    const bool once = call.has("--once");
    const std::unique_ptr<GameFeed> feed = pane ? tmux_feed(follower, *pane, call.value("--socket").value_or(""))
                                                : ttyrec_feed(follower, recording.value_or(""), !once);
    // While a backlog is read, she is shown no oftener than an idle game is polled.
    auto shown = std::chrono::steady_clock::now();
    const Language language = call.format_is("json") ? Language() : call.export_options().language;
    for (bool begun = false; feed->end().empty() && call.console().output;) {
        const bool arrived = feed->poll(feed_interval);
        if (const auto now = std::chrono::steady_clock::now(); !once && (!arrived || now - shown >= feed_interval)) {
            followed.update(follower);
            shown = now;
        }
        if (once && begun && !arrived) {
            break;
        }
        begun = begun || arrived;
    }
    followed.update(follower);
    if (is_blank(follower.hero())) {
        throw NotFound(feed->end().empty() ? tr("no game was seen") : tr("%1; no game was seen").arg(feed->end()));
    }
    if (!feed->end().empty()) {
        call.console().errors << "farlook: " << feed->end().in(language) << '\n';
    }
    if (call.value("--save") == "-" || (call.format_is("json") && once)) {
        return {.text = saved_hero(follower.hero())};
    }
    return call.format_is("json") ? Reply{.text = ""} : Reply{hero_document(follower.hero())};
}

} // namespace

Command follow_command() {
    return {.name = "follow",
            .summary = "keep a hero up to date from a game in progress, without ever sending it a key",
            .flags = {{"--tmux", "PANE", "the pane in which the game is played, as tmux names it"},
                      {"--socket", "PATH", "the socket of another tmux server than the usual one"},
                      {"--ttyrec", "FILE", "a recording that is still growing"},
                      {"--save", "FILE", "keep the hero here, for --hero; a hero already there is carried on"},
                      {"--once", "", "stop at what there is now"}},
            .examples = {"follow --tmux nethack:0.0 --save ada.json", "follow --ttyrec game.ttyrec --save ada.json"},
            .run = run_follow};
}

} // namespace farlook::commands
