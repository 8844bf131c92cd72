#include "model/chance/cached.h"
#include "model/chance/fold.h"
#include "model/chance/race.h"
#include "model/chance/walk.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/duels/duels.h"
#include "tests/support/statistics/binomial.h"

#include <random>

namespace farlook {
namespace {

using RandomEnd = RaceEnd<int, int>;

template <class Action>
auto with_bound(const Action& rule) {
    Budget budget;
    Dice dice(budget);
    auto chances = dice.explore([&] { return rule(dice); });
    return Bounded<decltype(rule(dice))>{std::move(chances), dice.take_record().error_bound};
}

template <class Value>
void check_within_bound(const Bounded<Value>& rounded, const Distribution<Value>& truth) {
    REQUIRE(rounded.chances.size() == truth.size());
    Fraction sum;
    Fraction too_much;
    for (const auto& [value, chance] : rounded.chances) {
        sum += chance;
        too_much += std::max<Fraction>(chance - truth.at(value), 0);
    }
    CHECK(sum == 1);
    CHECK(too_much <= rounded.error);
    CHECK(rounded.error <= fraction(1, 1'000'000'000));
}

/// A clock of random cues, whose states 0 and 1 end a turn and whose others lead only downwards, and two random sides.
struct RandomRace {
    static constexpr int times = 7;
    static constexpr int last_wound = 4;
    using Moves = std::vector<std::vector<Option<int>>>;
    Moves ticks{times};
    std::vector<Cue> cues{Cue::EndTurn, Cue::EndTurn};
    std::array<Moves, 2> wounds{Moves(last_wound), Moves(last_wound)};
    long turns;

    explicit RandomRace(unsigned seed) : turns(1 + seed % 3) {
        std::mt19937 random(seed);
        const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
        for (int time = 2; time < times; ++time) {
            const std::array all{Cue::Nothing, Cue::StepFirst, Cue::StepFirst, Cue::StepSecond, Cue::StepSecond};
            cues.push_back(all.at(static_cast<std::size_t>(below(5))));
        }
        for (std::size_t time = 0; time < ticks.size(); ++time) {
            const int limit = time < 2 ? times : static_cast<int>(time);
            ticks[time] = {{1 + below(4), limit - 1}, {below(4), below(limit)}};
        }
        for (Moves& side : wounds) {
            for (auto& options : side) {
                options = {
                    {1 + below(5), below(last_wound)}, {below(4), below(last_wound + 1)}, {below(2), last_wound}};
            }
        }
    }

    static int moved(Dice& dice, const Moves& moves, int from) {
        return dice.pick(moves.at(static_cast<std::size_t>(from)), {});
    }
    Cue cue(int time) const { return cues.at(static_cast<std::size_t>(time)); }

    RandomEnd raced(Dice& dice, Precision precision) const {
        const auto parity = [](int state) { return state % 2; };
        const auto side = [&](const Moves& moves) {
            return Side<int, int>{[&] { return dice.one_in(3, {}) ? 1 : 0; },
                                  [&](int from) { return moved(dice, moves, from); },
                                  [](int state) { return state == last_wound; }, parity};
        };
        const Clock<int> clock{[&] { return moved(dice, ticks, 0); },
                               [&](int from) { return moved(dice, ticks, from); }, [&](int time) { return cue(time); }};
        return race(dice, {}, turns, clock, side(wounds[0]), side(wounds[1]), precision);
    }

    /// With both sides and the clock in one state.
    RandomEnd jointly(Dice& dice) const {
        using State = std::tuple<bool, int, RandomEnd>;
        const RandomEnd start{Finish::OutOfTime, 1, dice.one_in(3, {}) ? 1 : 0, dice.one_in(3, {}) ? 1 : 0};
        const auto step = [&](const State& state) -> State {
            RandomEnd now = std::get<2>(state);
            const int time = moved(dice, ticks, std::get<1>(state));
            if (cue(time) == Cue::StepFirst) {
                now.first = moved(dice, wounds[0], now.first);
                now.finish = now.first == last_wound ? Finish::First : now.finish;
            } else if (cue(time) == Cue::StepSecond) {
                now.second = moved(dice, wounds[1], now.second);
                now.finish = now.second == last_wound ? Finish::Second : now.finish;
            } else if (cue(time) == Cue::EndTurn) {
                if (now.turn == turns) {
                    return {true, time, now};
                }
                ++now.turn;
            }
            return {now.finish != Finish::OutOfTime, time, now};
        };
        const auto over = [](const State& state) { return std::get<0>(state); };
        const RandomEnd end = std::get<2>(dice.repeat(State{false, 0, start}, Tries(), {}, over, step));
        return {end.finish, end.turn, end.first % 2, end.second % 2};
    }
};

TEST_CASE("a race gives what one joint state gives, exactly or within its bound") {
    for (unsigned seed = 0; seed < 24; ++seed) {
        INFO(seed);
        const RandomRace random(seed);
        const auto truth = with_bound([&](Dice& dice) { return random.jointly(dice); }).chances;
        const auto exact = with_bound([&](Dice& dice) { return random.raced(dice, Precision::ExactIfCheap); });
        CHECK(exact.chances == truth);
        CHECK(exact.error == 0);
        check_within_bound(with_bound([&](Dice& dice) { return random.raced(dice, Precision::Rounded); }), truth);
    }
}

TEST_CASE("a race played with a seed follows its odds") {
    for (unsigned kind = 1; kind < 6; ++kind) {
        const RandomRace random(kind);
        const auto rule = [&](Dice& dice) { return random.raced(dice, Precision::Exact); };
        const auto odds = with_bound(rule).chances;
        constexpr long plays = 300;
        std::map<RandomEnd, long> counts;
        Budget budget;
        for (std::uint64_t seed = 0; seed < plays; ++seed) {
            Dice dice(budget, seed, false);
            ++counts[rule(dice)];
        }
        for (const auto& [end, count] : counts) {
            CHECK(test::binomial_tail(count, plays, odds.at(end)) > 1e-6);
        }
    }
}

TEST_CASE("a short duel is what rolling every die gives") {
    const test::Duel duel{.hit_points = 9, .monster_hit_points = 12, .turns = 2};
    const auto by_hand = [&](Dice& dice) -> RaceEnd<bool, int> {
        int hers = duel.hit_points;
        int its = duel.monster_hit_points;
        for (long turn = 1; turn <= duel.turns; ++turn) {
            its -= test::strike(dice);
            if (its <= 0) {
                return {Finish::First, turn, false, test::quarters_left(duel, hers)};
            }
            hers -= dice.merge({}, [&] { return test::monster_round(dice); });
            if (hers <= 0) {
                return {Finish::Second, turn, false, 0};
            }
        }
        return {Finish::OutOfTime, duel.turns, false, test::quarters_left(duel, hers)};
    };
    CHECK(with_bound([&](Dice& dice) { return test::fight(dice, duel); }).chances == with_bound(by_hand).chances);
}

TEST_CASE("a fight of fifty rounds agrees with icepool, and rounding it stays within the bound") {
    const auto fought = [](Precision precision) {
        return with_bound([&](Dice& dice) { return test::fight(dice, {}, precision); });
    };
    const auto truth = fought(Precision::Exact).chances;
    Fraction won;
    for (const auto& [end, chance] : truth) {
        won += end.finish == Finish::First ? chance : 0;
    }
    CHECK(decimal_text(won, 8) == "0.75840252");
    check_within_bound(fought(Precision::Rounded), truth);
}

TEST_CASE("a rounded answer says so, and a step that is used many times is never rounded") {
    const test::Duel duel{.hit_points = 9, .monster_hit_points = 12, .turns = 3};
    const auto wins = [&](Dice& dice) { return test::fight(dice, duel, Precision::Rounded).finish == Finish::First; };
    Budget budget;
    Dice dice(budget);
    dice.explore([&] { return dice.merge({}, [&] { return wins(dice); }); });
    const Record record = dice.take_record();
    CHECK(record.error_bound == fraction(1, 1'000'000'000));
    REQUIRE(record.assumptions.size() == 1);
    CHECK_THAT(record.assumptions.front().english(), test::containing("rounded, by at most 1/1000000000"));

    const auto until_she_wins = [&](Dice& own) {
        return own.repeat(false, 3, {}, [](bool won) { return won; }, [&](bool) { return wins(own); });
    };
    CHECK(with_bound(until_she_wins).error == 0);
}

TEST_CASE("a repeat too long for exact fractions is rounded, and its rarest end stays possible") {
    constexpr long tries = 40'000;
    const auto [chances, error] = with_bound([&](Dice& dice) {
        return dice.repeat(
            false, tries, {}, [](bool hit) { return hit; }, [&](bool) { return dice.one_in(1'000'003, {}); });
    });
    REQUIRE(error > 0);
    CHECK(abs(chances.at(false) - power(fraction(1'000'002, 1'000'003), tries)) <= error);

    const auto coins = with_bound([&](Dice& dice) {
        return dice.repeat(
            false, tries, {}, [](bool hit) { return hit; }, [&](bool) { return !dice.one_in(1'000'003, {}); });
    });
    CHECK(coins.chances.at(false) > 0);
    CHECK(coins.chances.at(true) < 1);
}

TEST_CASE("a cached step is explored once for each key, and changes no odds") {
    int runs = 0;
    const auto rule = [&](Dice& dice, const auto& step) {
        return dice.repeat(0, 4, {}, [](int sum) { return sum > 9; }, [&](int sum) { return sum + step(sum % 2); });
    };
    const auto roll = [&](Dice& dice, int parity) {
        const int face = dice.uniform(1, 3 + parity, {});
        ++runs;
        return face;
    };
    const auto quick = with_bound(
        [&](Dice& dice) { return rule(dice, cached<int>(dice, {}, [&](int parity) { return roll(dice, parity); })); });
    CHECK(runs == 3 + 4);
    CHECK(quick.chances ==
          with_bound([&](Dice& dice) { return rule(dice, [&](int parity) { return roll(dice, parity); }); }).chances);
}

TEST_CASE("a fold gives what rolling part after part gives") {
    using State = std::pair<int, int>; // Damage, and how many of the parts are still to be picked.
    constexpr int parts = 5;
    const auto picking = [](Dice& dice, int fatal) {
        return Fold<State, int, int>{
            .start = {0, 3},
            .parts = parts,
            .roll =
                [&](std::size_t part, int picks) {
                    const int left = parts - static_cast<int>(part);
                    return dice.chance(picks, left, {}) ? dice.uniform(1, left, {}) : 0;
                },
            .apply = [](const State& state,
                        int damage) { return State{state.first + damage, state.second - (damage > 0 ? 1 : 0)}; },
            .finished = [fatal](const State& state) { return state.first >= fatal; },
            .key = [](const State& state) { return state.second; }};
    };
    for (const int fatal : {0, 2, 5, 100}) {
        const auto one_by_one = [&](Dice& dice) {
            const auto rule = picking(dice, fatal);
            State state = rule.start;
            for (std::size_t part = 0; part < parts && state.first < fatal; ++part) {
                state = rule.apply(state, rule.roll(part, state.second));
            }
            return state;
        };
        CHECK(with_bound([&](Dice& dice) { return fold(dice, {}, picking(dice, fatal)); }).chances ==
              with_bound(one_by_one).chances);
    }
}

TEST_CASE("a whole pack burns within the budget, and a race stops at it") {
    const auto burnt = with_bound([](Dice& dice) { return test::burn_stacks(dice, 52, 60); });
    CHECK(burnt.chances.at({0, false}) == power(fraction(2, 3), 17 * (1 + 2 + 3) + 1));

    Budget small(10'000);
    Dice dice(small);
    CHECK_THROWS_AS(dice.explore([&] { return test::fight(dice, {}); }), OverBudget);
}

} // namespace
} // namespace farlook
