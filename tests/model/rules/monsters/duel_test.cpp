#include "model/mechanics/duel/duel.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

TEST_CASE("a fight against a passive defence is what following it move by move gives") {
    struct Case {
        const char* version;
        const char* monster;
        const char* given;
        long turns;
    };
    for (const Case& one : std::vector<Case>{
             {"5.0.0", "acid blob", "hp=3; weapon=-2 knife; offhand=-2 dagger; xl=12", 2},
             {"3.6.7", "red mold", "hp=5; weapon=-2 knife; offhand=-2 dagger; xl=12", 2},
             {"3.4.3", "acid blob", "hp=3; weapon=-2 knife; offhand=-2 dagger; xl=12; intrinsics=speed", 2},
             {"5.0.0", "fire elemental", "hp=6; xl=9; intrinsics=speed", 2}}) {
        INFO(one.version << ' ' << one.monster);
        const Duel duel(character(one.version, one.given),
                        {.species = game(one.version).find_monster(one.monster), .level = 1, .hit_points = 3});
        Budget budget;
        Dice dice(budget);
        CHECK(dice.explore([&] { return duel(dice, one.turns); }) ==
              dice.explore([&] { return duel.move_by_move(dice, one.turns); }));
    }
}

TEST_CASE("unequal punches against a passive defence are followed for the longest fight") {
    const Answer longest = answer("fight", "5.0.0",
                                  "monster=acid blob; monster-hp=500; role=monk; xl=30; hp=999; turns=200; "
                                  "skill=grand-master; strength=18/50");
    CHECK(longest.chance("won") == 1);
    CHECK(longest.error_bound == fraction(1, 1'000'000'000));
}

} // namespace
} // namespace farlook::test
