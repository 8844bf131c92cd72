#include "tests/bench/following.h"

#include "app/commands/following/game_feed.h"
#include "model/trouble/prayer_outlook.h"
#include "tests/bench/measure.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <thread>

namespace farlook::bench {
namespace {

Cost cost_of_recording(std::size_t megabytes) {
    std::ostringstream game;
    game << std::ifstream(test::source_path("tests/inputs/recordings/3.6.6-tty.ttyrec")).rdbuf();
    const std::string bytes = game.str();
    std::ofstream file("long.ttyrec");
    for (std::size_t size = 0; size < megabytes * 1'000'000; size += bytes.size()) {
        file << bytes;
    }
    file.close();
    const Cost cost = cost_of({test::build_path("bin/farlook"), "hero", "long.ttyrec", "--save", "-"}, 1);
    std::filesystem::remove("long.ttyrec");
    return cost;
}

/// Polls as the window does.
void poll_once(commands::GameFeed& feed) {
    std::this_thread::sleep_for(commands::feed_interval);
    while (feed.poll({})) {
    }
}

void report_idle(const char* what, commands::GameFeed& feed) {
    poll_once(feed);
    const std::clock_t start = std::clock();
    const double elapsed = milliseconds_of([&] {
        for (int round = 0; round < 30; ++round) {
            poll_once(feed);
        }
    });
    const double used = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("| following an idle %s | %.2f%% of a core | limit: 1%% | |\n", what, 100 * used / elapsed);
}

/// The pane shows what is written to a pipe.
void measure_pane() {
    const std::string socket = std::filesystem::absolute("tmux.socket");
    std::filesystem::remove("pane.pipe");
    cost_of({"mkfifo", "pane.pipe"}, 1);
    cost_of({"tmux", "-f", "/dev/null", "-S", socket, "new-session", "-d", "-s", "game", "cat", "pane.pipe"}, 1);
    std::ofstream pane("pane.pipe");
    const Game& game = test::knowledge().default_game();
    Follower follower(test::knowledge(), {.hero = Hero{.game = game.id(), .last_prayer = 1}});
    const auto feed = commands::tmux_feed(follower, "game", socket);
    report_idle("tmux pane", *feed);
    double slowest = 0;
    for (int turn = 1; turn <= 20; ++turn) {
        slowest = std::max(slowest, milliseconds_of([&] {
                               pane << "\x1B[24;1HDlvl:1 $:0 HP:9(9) Pw:1(1) AC:6 Xp:1 T:" << turn << "\x1B[9;9H"
                                    << std::flush;
                               while (follower.hero().turn != turn && feed->end().empty()) {
                                   poll_once(*feed);
                               }
                               trouble::prayer_outlook(game, std::make_shared<const Hero>(follower.hero()));
                           }));
    }
    std::printf("| from a changed pane to the hero strip's odds, slowest of 20 | %.0f ms | limit: 250 ms | |\n",
                slowest);
}

} // namespace

void measure_following() {
    const Cost small = cost_of_recording(10);
    const Cost large = cost_of_recording(100);
    std::printf("| a ttyrec of 100 MB | %.0f ms, %.0f MB | 10 MB: %.0f ms, %.0f MB | %.1f times as long |\n",
                large.milliseconds, large.megabytes, small.milliseconds, small.megabytes,
                large.milliseconds / small.milliseconds);
    Follower follower(test::knowledge(), {});
    report_idle("ttyrec",
                *commands::ttyrec_feed(follower, test::source_path("tests/inputs/recordings/3.6.6-tty.ttyrec")));
    measure_pane();
}

} // namespace farlook::bench
