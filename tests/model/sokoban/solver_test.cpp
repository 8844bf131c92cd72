#include "model/sokoban/solver/solver.h"
#include "model/sokoban/solver/steps.h"
#include "tests/model/sokoban/referee.h"
#include "tests/support/catch.h"

#include <random>

namespace farlook::sokoban {

using test::Referee;
using Kind = Outcome::Kind;

TEST_CASE("the solver agrees with trying every move, on small random levels") {
    std::mt19937 random(16); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
    int solved = 0;
    int unsolvable = 0;
    for (int round = 0; round < 150; ++round) {
        std::vector<std::string> rows{"----------", "|....-----", "|.....^^<|",
                                      "|....-----", "|....-----", "----------"};
        rows[2][5] = round % 3 == 0 ? '~' : '.';
        for (const char thing : std::string_view(round % 2 == 0 ? "--000@" : "-00@")) {
            const std::size_t row = 1 + random() % 4;
            rows[row][1 + random() % 4] = thing;
        }
        Referee referee(rows);
        CAPTURE(rows);
        const Outcome outcome = solve(referee.puzzle());
        if (outcome.kind == Kind::Solved) {
            ++solved;
            CHECK(referee.wins_with(outcome.moves));
        } else {
            unsolvable += outcome.kind == Kind::Unsolvable ? 1 : 0;
            CHECK_FALSE(referee.can_win());
        }
    }
    CHECK(solved > 5);
    CHECK(solved + unsolvable > 140);
}

TEST_CASE("a boulder in a corner is named as lost") {
    const Outcome outcome = solve(Referee({"--------", "|0..----", "|@0.^^<|", "--------"}).puzzle());
    CHECK(outcome.kind == Kind::Unsolvable);
    CHECK(outcome.needed == 2);
    CHECK(outcome.lost == 1);
    CHECK(outcome.lost_among == std::set<Square>{{1, 1}});
}

TEST_CASE("she does not squeeze between two boulders") {
    CHECK(solve(Referee({"-----", "|@0--", "|0.<|", "-----"}).puzzle()).kind == Kind::Unsolvable);
}

TEST_CASE("a position is not called unsolvable if a move that the solver does not follow might save it") {
    CHECK(solve(Referee({"---------", "|@0+.^.<|", "---------"}).puzzle()).kind == Kind::Undecided);

    Puzzle blocked = Referee({"-------", "|@00.<|", "-------"}).puzzle();
    CHECK(solve(blocked).kind == Kind::Unsolvable);
    blocked.rules_end_with_holes = true;
    CHECK(solve(blocked).kind == Kind::Undecided);
}

TEST_CASE("running out of budget and being cancelled are no proof") {
    const Puzzle puzzle = test::real_level("3.6.7", "soko1-1").puzzle();
    CHECK(solve(puzzle, {}, 1'000).kind == Kind::OutOfBudget);

    int reports = 0;
    const auto watcher = [&](const Progress& progress) {
        CHECK(progress.spent < progress.budget);
        return ++reports < 3;
    };
    CHECK(solve(puzzle, watcher).kind == Kind::Cancelled);
    CHECK(reports == 3);
}

TEST_CASE("each step is one push, and shows the position after it") {
    Referee referee = test::real_level("5.0.0", "soko4-1");
    const Puzzle puzzle = referee.puzzle();
    const std::vector<Step> steps = steps_of(puzzle, solve(puzzle).moves);
    REQUIRE(steps.size() > 1);
    for (const Step& step : steps) {
        for (const char key : step.keys) {
            REQUIRE(referee.move(key));
        }
        REQUIRE(referee.puzzle().position == step.after);
        REQUIRE(step.push.has_value() == (&step != &steps.back()));
    }
    CHECK(referee.is_out());
}

} // namespace farlook::sokoban
