#include "model/chance/dice.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/statistics/binomial.h"

#include <random>

namespace farlook {
namespace {

template <class Action>
auto exactly(const Action& rule) {
    Budget budget;
    Dice dice(budget);
    return dice.explore([&] { return rule(dice); });
}

/// A random chain over a few states, of which the last two are final and always within reach.
struct RandomChain {
    static constexpr int states = 6;
    std::vector<std::vector<Option<int>>> moves;

    explicit RandomChain(unsigned seed) : moves(states) {
        std::mt19937 random(seed);
        for (auto& options : moves) {
            for (int move = 0; move < 3; ++move) {
                options.push_back({static_cast<long>(random() % 4), static_cast<int>(random() % states)});
            }
            options.push_back({1, states - 1 - static_cast<int>(random() % 2)});
        }
    }

    static bool finished(int state) { return state >= states - 2; }
    int step(Dice& dice, int state) const { return dice.pick(moves[static_cast<std::size_t>(state)], {}); }
    int run(Dice& dice, int start, Tries tries) const {
        return dice.repeat(start, tries, {}, finished, [&](int state) { return step(dice, state); });
    }
};

TEST_CASE("the totals of dice are the same on either side of what a machine word can count") {
    for (const auto& [count, sides] :
         {std::pair{20, 8}, {21, 8}, {23, 6}, {24, 6}, {25, 6}, {61, 2}, {62, 2}, {64, 2}}) {
        CHECK(dice_total(count, sides) == convolve(dice_total(count - 1, sides), dice_total(1, sides)));
    }
}

TEST_CASE("a note made while a roll is worked out leaves the roll's explanation whole") {
    Budget budget;
    Dice dice(budget, true);
    dice.explore([&] {
        return dice.draw({Phrase("the roll")}, [&] {
            dice.note({Phrase("an aside")});
            return dice_total(1, 2);
        });
    });
    const Record record = dice.take_record();
    REQUIRE(record.steps.size() == 1);
    CHECK(record.steps.front().branches.size() == 2);
}

TEST_CASE("long chances add up as they would one by one") {
    const auto long_chance = [](int face) { return power(fraction(face, face + 6), 40); };
    Distribution<bool> expected;
    for (int face = 1; face <= 12; ++face) {
        expected[true] += long_chance(face) / 12;
        expected[false] += (1 - long_chance(face)) / 12;
    }
    CHECK(exactly([&](Dice& dice) { return dice.chance(long_chance(dice.uniform(1, 12, {})), {}); }) == expected);
}

TEST_CASE("a test is two branches, and a certain one is one") {
    CHECK(exactly([](Dice& dice) { return dice.chance(3, 12, {}); }) ==
          Distribution<bool>{{false, fraction(3, 4)}, {true, fraction(1, 4)}});
    CHECK(exactly([](Dice& dice) { return dice.chance(7, 5, {}); }) == Distribution<bool>{{true, 1}});
    CHECK(exactly([](Dice& dice) { return dice.chance(-1, 5, {}); }) == Distribution<bool>{{false, 1}});
    CHECK(exactly([](Dice& dice) { return dice.at_least_once(3, 1, 2, {}); }).at(true) == fraction(7, 8));
}

TEST_CASE("summed dice equal dice rolled one by one") {
    const auto one_by_one =
        exactly([](Dice& dice) { return dice.uniform(1, 5, {}) + dice.uniform(1, 5, {}) + dice.uniform(1, 5, {}); });
    CHECK(exactly([](Dice& dice) { return dice.total(3, 5, {}); }) == one_by_one);
    CHECK(convolve(dice_total(1, 5), dice_total(2, 5)) == one_by_one);
}

TEST_CASE("merged states give what brute force gives, and sum to 1") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const RandomChain chain(seed);
        const long tries = seed % 6;
        const auto by_force = [&](Dice& dice) {
            int state = 0;
            for (long done = 0; done < tries && !RandomChain::finished(state); ++done) {
                state = chain.step(dice, state);
            }
            return state;
        };
        const auto repeated = exactly([&](Dice& dice) { return chain.run(dice, 0, tries); });
        CHECK(repeated == exactly(by_force));
        CHECK(repeated == exactly([&](Dice& dice) { return dice.merge({}, [&] { return by_force(dice); }); }));
        Fraction sum;
        for (const auto& entry : repeated) {
            sum += entry.second;
        }
        CHECK(sum == 1);
    }
}

TEST_CASE("a chain without a limit is its own continuation after one try") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const RandomChain chain(seed);
        Budget budget;
        Dice whole(budget);
        Dice rest(budget);
        CHECK(whole.explore([&] { return chain.run(whole, 0, {}); }) ==
              rest.explore([&] { return chain.run(rest, chain.step(rest, 0), {}); }));
        CHECK(whole.take_record().expected_tries == rest.take_record().expected_tries + 1);
    }
}

TEST_CASE("a reroll renormalises, and an endless one is refused") {
    const auto even_face = [](Dice& dice) {
        return dice.reroll({}, [&] {
            const int face = dice.uniform(1, 5, {});
            return face % 2 == 0 ? std::optional(face) : std::nullopt;
        });
    };
    CHECK(exactly(even_face) == Distribution<int>{{2, fraction(1, 2)}, {4, fraction(1, 2)}});
    CHECK_THROWS_AS(exactly([](Dice& dice) { return dice.reroll({}, [] { return std::optional<int>(); }); }), BadInput);
}

TEST_CASE("seeded play repeats itself and follows the exact odds") {
    const RandomChain chain(7);
    const auto play = [&](std::uint64_t seed) {
        Budget budget;
        Dice dice(budget, seed, false);
        return chain.run(dice, 0, 3);
    };
    constexpr long plays = 3000;
    std::map<int, long> counts;
    for (std::uint64_t seed = 0; seed < plays; ++seed) {
        ++counts[play(seed)];
    }
    CHECK(play(99) == play(99));
    for (const auto& [state, chance] : exactly([&](Dice& dice) { return chain.run(dice, 0, 3); })) {
        CHECK(test::binomial_tail(counts[state], plays, chance) > 1e-6);
    }
}

TEST_CASE("work stops at the budget, or when cancelled") {
    const auto many_coins = [](Dice& dice) {
        return dice.explore([&] {
            int heads = 0;
            for (int coin = 0; coin < 60; ++coin) {
                heads += dice.one_in(2, {}) ? 1 : 0;
            }
            return heads;
        });
    };
    Budget small(10'000);
    Dice limited(small);
    CHECK_THROWS_AS(many_coins(limited), OverBudget);
    const std::atomic<bool> cancelled = true;
    Budget withdrawn(Budget::usual, &cancelled);
    Dice stopped(withdrawn);
    CHECK_THROWS_AS(many_coins(stopped), Cancelled);
}

TEST_CASE("the explanation is recorded once, in the run that gives the odds") {
    Budget budget;
    Dice dice(budget, true);
    dice.explore([&] {
        dice.note({"first", "test/note"});
        if (dice.one_in(4, {"coin", "test/roll"})) {
            dice.say("Boom!", "exploded");
        }
        return 0;
    });
    const Record record = dice.take_record();
    REQUIRE(record.steps.size() == 2);
    CHECK(record.steps[1].branches.at(0).chance == fraction(1, 4));
    CHECK(record.steps[1].branches.at(0).steps.at(0).label.english() == "Boom!");
    CHECK(record.steps[1].branches.at(1).steps.empty());
    CHECK(record.sources == std::vector<std::string>{"test/note", "test/roll"});
    CHECK(record.messages == std::vector<Said>{{"exploded", "Boom!"}});
}

} // namespace
} // namespace farlook
