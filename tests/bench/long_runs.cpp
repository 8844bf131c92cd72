#include "tests/bench/long_runs.h"

#include "tests/bench/measure.h"
#include "tests/support/duels/duels.h"

#include <cstdio>

namespace farlook::bench {
namespace {

struct TimedOdds {
    double milliseconds = 0;
    std::string chance;
};

TimedOdds timed_odds(const std::function<bool(Dice&)>& happens) {
    std::vector<double> times(11);
    std::string chance;
    for (double& time : times) {
        Budget budget;
        Dice dice(budget);
        Distribution<bool> odds;
        time = milliseconds_of([&] { odds = dice.explore([&] { return happens(dice); }); });
        const Fraction bound = dice.take_record().error_bound;
        chance = decimal_text(odds[true], 8) + (bound == 0 ? ", exact" : ", within " + fraction_text(bound));
    }
    return {median(times), chance};
}

void print_odds_row(const char* work, const TimedOdds& odds, const char* against, double milliseconds) {
    const double ratio = odds.milliseconds / milliseconds;
    std::printf("| %s (%s) | %.2f ms | %s: %.2f ms | %.1f times %s |\n", work, odds.chance.c_str(), odds.milliseconds,
                against, milliseconds, ratio < 1 ? 1 / ratio : ratio, ratio < 1 ? "faster" : "as long");
}

} // namespace

void compare_long_runs() {
    constexpr double icepool_milliseconds = 125;
    const auto wins = [](const test::Duel& duel) {
        return timed_odds([&](Dice& dice) { return test::fight(dice, duel).finish == Finish::First; });
    };
    const TimedOdds plain = wins({});
    print_odds_row("winning a plain fight of 50 rounds, 60 hit points against 30", plain, "icepool",
                   icepool_milliseconds);
    test::Duel large{.hit_points = 200, .monster_hit_points = 100};
    print_odds_row("200 hit points against 100", wins(large), "the plain fight", plain.milliseconds);
    large.extra_moves = 4;
    large.monster_extra_moves = 6;
    print_odds_row("the same, with random extra moves", wins(large), "the plain fight", plain.milliseconds);

    const auto dies = [](std::size_t stacks) {
        return timed_odds([&](Dice& dice) { return test::burn_stacks(dice, stacks, 100).first == 100; });
    };
    print_odds_row("dying of 52 burning stacks", dies(52), "20 stacks", dies(20).milliseconds);
}

} // namespace farlook::bench
