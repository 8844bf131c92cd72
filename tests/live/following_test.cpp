#include "app/commands/following/game_feed.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/read_hero.h"
#include "model/text/strings.h"
#include "tests/live/playground.h"
#include "tests/live/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

namespace farlook::test {
namespace {

/// NetHack in a tmux server of its own, which has no configuration and ends with this object.
class TmuxGame {
public:
    explicit TmuxGame(const std::string& interface) : socket_(playground_.folder() + "/tmux") {
        tmux({"new-session", "-d", "-s", "game", "-x", "80", "-y", "24", "sleep", "600"});
        start(interface, "new-window", "-D");
    }

    ~TmuxGame() {
        try {
            tmux({"kill-server"});
        } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): it has ended already.
        }
    }

    void start(const std::string& interface, const std::string& how, const std::string& player) const {
        tmux({how, "-k", "-t", "game:1", "-c", playground_.folder(), "env",
              "NETHACKOPTIONS=windowtype:" + interface +
                  ",role:valkyrie,race:human,gender:female,align:neutral,pettype:none,time,!legacy,!news,!autopickup,"
                  "!bones,!mail,!timed_delay,!sparkle,!checkpoint,!splash_screen,number_pad:0",
              playground_.folder() + "/nethack", "-d", playground_.folder(), player});
    }

    void tmux(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"/usr/bin/tmux", "-u", "-f", "/dev/null", "-S", socket_});
        Terminal(std::move(arguments), {"PATH=/usr/bin:/bin", "HOME=" + playground_.folder()}, playground_.folder())
            .finish();
    }

    std::string screen() const {
        const std::string file = playground_.folder() + "/screen.txt";
        tmux({"capture-pane", "-t", "game:1", ";", "save-buffer", file});
        std::ostringstream text;
        text << std::ifstream(file).rdbuf();
        return text.str();
    }

    /// Returns once the follower has been shown the screen.
    void follow(Follower& follower) {
        feed_ = commands::tmux_feed(follower, "game:1", socket_);
        for (int tries = 0; tries < 600 && !follower.hero().turn; ++tries) {
            feed_->poll(commands::feed_interval);
        }
    }

    commands::GameFeed& feed() const { return *feed_; }

    void catch_up() const {
        while (feed_ && feed_->poll(std::chrono::milliseconds(20))) {
        }
    }

    /// Types the keys, and passes pauses until the screen shows the words.
    std::string play(const std::string& keys, const std::string& awaited) const {
        if (!keys.empty()) {
            tmux({"send-keys", "-t", "game:1", "-l", keys});
        }
        std::string shown;
        for (int tries = 0; tries < 1000; ++tries) {
            const std::string before = std::exchange(shown, screen());
            catch_up();
            if (shown.find(awaited) != std::string::npos && shown == before) {
                return shown;
            }
            if (shown == before &&
                (shown.find("--More--") != std::string::npos || shown.find(">>") != std::string::npos)) {
                tmux({"send-keys", "-t", "game:1", "Space"});
                shown.clear();
            }
        }
        throw std::runtime_error("the game never showed '" + awaited + "':\n" + shown);
    }

    /// Passes any pause, and leaves a known message.
    void rest() const { play("\x1B\x1B\x1B+", "You don't know any spells"); }

private:
    Playground playground_;
    std::string socket_;
    std::unique_ptr<commands::GameFeed> feed_;
};

Words pack_of(const Hero& hero) {
    Words lines;
    for (const HeroItem& item : hero.inventory) {
        lines.push_back(item.line.letter + (' ' + line_text(item.line)));
    }
    std::sort(lines.begin(), lines.end());
    return lines;
}

} // namespace

TEST_CASE("a followed hero agrees with the game's own screens") {
    for (const std::string interface : {"tty", "curses"}) {
        INFO(interface);
        const Game& rules = game("3.6.7");
        std::vector<Hero> left;
        Follower follower(knowledge(), {.game = &rules, .on_leaving = [&](const Hero& old) { left.push_back(old); }});
        TmuxGame live(interface);
        live.play("", "Dlvl:");
        live.follow(follower);
        live.rest();
        live.play("\x16oracle\n", "Dlvl:");
        live.rest();
        live.play("i", "Comestibles");
        live.rest();
        REQUIRE(follower.hero().inventory.size() >= 4);

        const auto wish = [](const std::string& item) { return '\x17' + item + '\n'; };
        const std::pair<std::string, std::string> moves[] = {
            {wish("3 knives"), " - 3 knives"},
            {wish("uncursed ring of warning"), " ring."},
            {"db", "You drop "},
            {"T", "You were wearing"},
            {"w-", "You are empty handed"},
            {wish("2 uncursed apples"), " - 2 apples"},
            {wish("uncursed apple"), " - an apple"},
            {",", "dagger."},
            {"dd", "You drop "},
        };
        for (const auto& [keys, awaited] : moves) {
            live.play(keys, awaited);
            live.rest();
        }
        live.play("#pray\n", "Are you sure");
        live.play("y", "Force the gods");
        live.play("y", "You feel that");
        live.rest();
        const Hero followed = follower.hero();
        CHECK(followed.last_prayer == followed.turn);
        CHECK(followed.last_seen.contains("inventory"));

        CHECK(pack_of(followed) == pack_of(read_pasted_hero(rules, live.play("i", "Comestibles"))));
        live.rest();
        CHECK_FALSE(follower.hero().last_seen.contains("inventory"));

        std::string pages = live.play("\x18", "Background:");
        pages += live.play(interface == "tty" ? " " : ">", "Your charisma");
        const Hero shown = read_pasted_hero(rules, pages);
        for (const char* key : {"role", "alignment", "xl", "strength", "dexterity", "constitution", "intelligence",
                                "wisdom", "charisma", "hp", "max-hp", "max-energy", "armor-class", "depth", "turn"}) {
            INFO(key);
            CHECK(hero_field(key).text(followed) == hero_field(key).text(shown));
        }
        live.rest();
        CHECK(follower.hero().race == "human");

        live.start(interface, "respawn-window", "-uBo");
        live.play("", "Bo the");
        live.rest();
        REQUIRE(left.size() == 1);
        CHECK(pack_of(left.front()) == pack_of(followed));
        CHECK(follower.hero().inventory.empty());

        live.tmux({"kill-window", "-t", "game:1"});
        for (int tries = 0; tries < 100 && live.feed().end().empty(); ++tries) {
            live.feed().poll(commands::feed_interval);
        }
        CHECK(live.feed().end().english() == "the pane has closed");
        CHECK(follower.hero().turn == 1);
    }
}

} // namespace farlook::test
