#include "tests/live/agreement.h"
#include "tests/live/live_game.h"
#include "tests/support/catch.h"

#include <optional>

namespace farlook::test {
namespace {

/// Whether that potion is milky or smoky in this game. It is dropped again.
bool may_be_occupied(LiveGame& game, const std::string& potion) {
    const Transcript dropped = game.act({'d', game.wish(potion)});
    return dropped.has("milky") || dropped.has("smoky");
}

TEST_CASE("live quaff-potion") {
    const std::string acid = "cursed potion of acid";
    const std::string stale = "blessed potion of sickness";
    const Playground playground;
    std::optional<LiveGame> game;
    do {
        game.emplace(playground, "2024-06-13T12:00");
    } while (may_be_occupied(*game, acid) || may_be_occupied(*game, stale));
    game->stave_off_hunger();
    const char stethoscope = game->wish("uncursed stethoscope");
    const auto dies_of = [&](const std::string& potion) { return game->act({'q', game->wish(potion)}).has("You die"); };
    constexpr long trials = 400;
    long deaths = 0;
    for (long trial = 0; trial < trials; ++trial) {
        game->reset_level();
        // Each stale potion takes one hit point, and each death that she declines gives them all back.
        do {
            dies_of(stale);
        } while (!game->act({'a', stethoscope, '.'}).has("HP 12("));
        deaths += dies_of(acid) ? 1 : 0;
    }
    check_count("quaff-potion", "hp=12; item=" + acid, "died", deaths, trials);
}

} // namespace
} // namespace farlook::test
