#include "tests/live/agreement.h"
#include "tests/live/live_game.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

TEST_CASE("live monster-attack") {
    // A jackal has one bite a turn.
    const Playground playground(".", "MONSTER:('d',\"jackal\"),(2,1),hostile,awake");
    LiveGame game(playground, "2024-06-13T12:00");
    game.stave_off_hunger();
    constexpr long trials = 1000;
    long hits = 0;
    long rounds = 0;
    for (long turn = 0; rounds < trials; ++turn) {
        REQUIRE(turn < 3 * trials);
        const Transcript round = game.act("s");
        // Being saved from death leaves her helpless for the next round, so only the first that is told counts.
        const std::size_t bite = round.text.find("The jackal bites!");
        const std::size_t miss = round.text.find("misses");
        rounds += bite != miss ? 1 : 0;
        hits += bite < miss ? 1 : 0;
    }
    check_count("monster-attack", "monster=jackal; armor-class=6; monster-level=0", "hit", hits, rounds);
}

TEST_CASE("live theft by a monkey") {
    // A large shield weighs more than a monkey can lift.
    const Playground playground("..", "MONSTER:('Y',\"monkey\"),(2,1),hostile,awake");
    LiveGame game(playground, "2024-06-13T12:00");
    game.wish("large shield");
    long thefts = 0;
    long tries = 0;
    for (int trial = 0; trial < 60; ++trial) {
        game.reset_level();
        game.act("s"); // A new monster has no movement in its first turn.
        const Transcript round = game.act("s");
        thefts += round.has("stole") && round.has("large shield") ? 1 : 0;
        tries += round.has("large shield") && round.has("gives up") ? 1 : 0;
    }
    CHECK(tries > 0);
    check_count("monster-attack", "monster=monkey; carrying=large shield", "stolen-from", thefts, tries + thefts);
}

} // namespace
} // namespace farlook::test
