#include "tests/live/agreement.h"
#include "tests/live/live_game.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

TEST_CASE("live read-scroll") {
    const Playground playground;
    LiveGame game(playground, "2024-06-13T12:00");
    game.stave_off_hunger();
    // The first reading identifies the scroll, so that the later ones ask for no name.
    game.act({'r', game.wish("uncursed scroll of fire")});
    const char scrolls = game.wish("300 uncursed scrolls of fire");
    constexpr long trials = 300;
    long burned = 0;
    game.wish("uncursed scroll of light");
    for (long trial = 0; trial < trials; ++trial) {
        const Transcript reading = game.act({'r', scrolls});
        REQUIRE(reading.has("The scroll erupts in a tower of flame!"));
        if (reading.has("catches fire and burns")) {
            ++burned;
            game.wish("uncursed scroll of light");
        }
    }
    check_count("read-scroll", "item=scroll of fire; carrying=scroll of light", "burned", burned, trials);
}

} // namespace
} // namespace farlook::test
