#include "tests/live/agreement.h"
#include "tests/live/live_game.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

constexpr const char* ordinary_noon = "2024-06-13T12:00";

TEST_CASE("live push-boulder") {
    for (const auto& [terrain, square] : {std::pair{"pool", "P"}, std::pair{"lava", "L"}}) {
        const Playground playground(std::string(".") + square, "OBJECT:('`',\"boulder\"),(2,1)");
        LiveGame game(playground, ordinary_noon);
        game.stave_off_hunger();
        constexpr long trials = 1000;
        long filled = 0;
        for (long trial = 0; trial < trials; ++trial) {
            game.reset_level();
            const Transcript push = game.act("l");
            const bool fills = push.has("Now you can cross it!") || push.has(" fills the ");
            REQUIRE(fills != push.has("It sinks without a trace!"));
            filled += fills ? 1 : 0;
        }
        check_count("push-boulder", std::string("terrain=") + terrain, "filled", filled, trials);
    }
}

TEST_CASE("live enchant-weapon") {
    const Playground playground;
    LiveGame game(playground, ordinary_noon);
    game.stave_off_hunger();
    for (const auto& [item, trials] : {std::pair{"+6 mace", 1000}, std::pair{"+5 mace", 30}}) {
        long evaporated = 0;
        for (long trial = 0; trial < trials; ++trial) {
            game.reset_level();
            const char weapon = game.wish(std::string("uncursed ") + item);
            game.act({'w', weapon});
            if (game.act({'r', game.wish("uncursed scroll of enchant weapon")}).has("evaporates")) {
                ++evaporated;
            } else {
                game.act({'d', weapon});
            }
        }
        check_count("enchant-weapon", std::string("item=") + item, "evaporated", evaporated, trials);
    }
}

TEST_CASE("live charge-wand") {
    const Playground playground;
    LiveGame game(playground, ordinary_noon);
    game.stave_off_hunger();
    for (const auto& [item, trials] : {std::pair{"wand of light (5:0)", 1000}, std::pair{"wand of light (0:0)", 20},
                                       std::pair{"wand of light (7:0)", 20}}) {
        long exploded = 0;
        for (long trial = 0; trial < trials; ++trial) {
            game.reset_level();
            const char wand = game.wish(std::string("uncursed ") + item);
            const char scroll = game.wish("uncursed scroll of charging");
            if (game.act({'r', scroll}, "What do you want to charge?", {wand}).has("explodes")) {
                ++exploded;
            } else {
                game.act({'d', wand});
            }
        }
        check_count("charge-wand", std::string("item=") + item, "exploded", exploded, trials);
    }
}

} // namespace
} // namespace farlook::test
