#include "model/document/cells.h"
#include "model/dungeon/levels.h"
#include "model/sokoban/attempt_document.h"
#include "model/text/strings.h"
#include "tests/model/sokoban/referee.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/paths/paths.h"

#include <fstream>
#include <sstream>

namespace farlook::sokoban {

namespace {

Problem problem_shown(const char* game, const std::vector<std::string>& rows) {
    return pasted_problem(test::game(game), nullptr, joined(rows, "\n"));
}

std::string verdict_text(const Attempt& attempt) {
    return doc::plain_text(std::get<doc::Paragraph>(attempt_document(attempt).blocks.front()).content);
}

} // namespace

TEST_CASE("the build solves every level, and the table's keys work on the real one, flipped or not") {
    std::ostringstream solutions;
    solutions << std::ifstream(test::build_path("share/farlook/sokoban-solutions.txt")).rdbuf();
    REQUIRE(test::real_levels().size() == 24);
    for (const test::RealLevel& real : test::real_levels()) {
        CAPTURE(real.game, real.layout);
        const Game& game = test::game(real.game);
        const Level level(game, dungeon::layout_named(game, real.layout));
        for (const Flips flips : {Flips{}, Flips{true, true}}) {
            const Attempt solved =
                attempt(starting_problem(level, flips), solutions.str(), [](const Progress&) { return false; });
            REQUIRE(
                test::Referee(real.start.mirrored(flips.horizontal, flips.vertical)).wins_with(solved.outcome.moves));
            const doc::Document document = attempt_document(solved);
            std::string keys;
            for (const doc::Row& row : std::get<doc::Table>(document.blocks.at(2)).rows) {
                keys += std::get<std::string>(row.cells.back().value);
            }
            CHECK(keys == solved.outcome.moves);
        }
    }
}

TEST_CASE("a lost position says why, and one that is only out of budget does not claim it") {
    test::Referee referee = test::real_level("3.6.7", "soko4-2");
    std::vector<std::string> rows = referee.screen();
    rows[2].replace(5, 2, "..");
    rows[3][6] = '.';
    rows[4].replace(4, 3, "000");
    Attempt lost = attempt(problem_shown("3.6.7", rows), {});
    // The row against the wall is frozen, and keeps her from getting below a fourth.
    CHECK(lost.outcome.lost_among == std::set<Square>{{3, 7}, {4, 4}, {4, 5}, {4, 6}});
    CHECK_THAT(verdict_text(lost), Catch::Contains("can no longer be solved") && Catch::Contains("at most 8"));
    lost.outcome.kind = Outcome::Kind::OutOfBudget;
    CHECK_THAT(verdict_text(lost), Catch::Contains("ran out of budget") && !Catch::Contains("no longer"));
}

TEST_CASE("a mimic is never taken for a boulder") {
    std::vector<std::string> rows = test::real_level("3.6.7", "soko1-1").screen();
    rows[3][7] = '0';
    CHECK(problem_shown("3.6.7", rows).mimics == std::set<Square>{{3, 7}});
    std::swap(rows[5][3], rows[5][4]);
    CHECK_THROWS_WITH(problem_shown("3.6.7", rows), Catch::Contains("type m"));
    rows[3][7] = 'm';
    CHECK(problem_shown("3.6.7", rows).puzzle.position.boulders.size() == 18);
}

TEST_CASE("a screen from a version without rolling boulder traps is noticed") {
    CHECK(problem_shown("5.0.0", test::real_level("3.6.7", "soko2-1").screen()).lacks_roller);
    CHECK_FALSE(problem_shown("5.0.0", test::real_level("5.0.0", "soko2-1").screen()).lacks_roller);
}

TEST_CASE("what is not the level asked for is refused, with the cause") {
    const Game& game = test::game("5.0.0");
    const std::string screen = joined(test::real_level("5.0.0", "soko3-2").screen(), "\n");
    CHECK_THROWS_WITH(pasted_problem(game, &dungeon::layout_named(game, "soko3-1"), screen),
                      Catch::Contains("shows soko3-2"));
    CHECK_THROWS_WITH(pasted_problem(game, nullptr, "a - an apple"), Catch::Contains("no Sokoban level"));
    CHECK_THROWS_WITH(Level(game, dungeon::layout_named(game, "castle")), Catch::Contains("no Sokoban level"));
}

} // namespace farlook::sokoban
