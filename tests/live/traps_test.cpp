#include "tests/live/agreement.h"
#include "tests/live/live_game.h"
#include "tests/support/catch.h"

#include <optional>

namespace farlook::test {
namespace {

TEST_CASE("live step-on-trap") {
    const Playground playground("..", "TRAP:\"arrow\",(2,1)");
    LiveGame game(playground, "2024-06-13T12:00");
    game.stave_off_hunger();
    constexpr long trials = 1000;
    long hits = 0;
    for (long trial = 0; trial < trials; ++trial) {
        game.reset_level();
        const Transcript step = game.act("l");
        REQUIRE(step.has("An arrow shoots out at you!"));
        hits += step.has("You are hit") ? 1 : 0;
    }
    check_count("step-on-trap", "trap=arrow trap; armor-class=6", "hit", hits, trials);
}

TEST_CASE("live untrap") {
    const Playground playground;
    std::optional<LiveGame> game;
    // In 3.6 a blessed first item finds every trap, and one starting sword in ten or so is blessed.
    do {
        game.emplace(playground, "2024-06-13T12:00");
    } while (game->act("i").has("blessed +1 long sword"));
    game->stave_off_hunger();
    game->act({'d', game->wish("trapped large box")});
    constexpr long trials = 1000;
    long found = 0;
    for (long trial = 0; trial < trials; ++trial) {
        // The second key declines to disarm a trap, and is no command if none was found.
        const Transcript check = game->act("#untrap\n.", "Check it for traps?", "y\033");
        REQUIRE(check.has("You find a trap") != check.has("You find no traps"));
        found += check.has("You find a trap") ? 1 : 0;
    }
    check_count("untrap", "target=box", "found", found, trials);
}

} // namespace
} // namespace farlook::test
