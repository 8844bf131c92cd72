#include "model/reading/screen/screen_text.h"
#include "model/sokoban/pasted_position.h"
#include "model/sokoban/solver/solver.h"
#include "model/text/strings.h"
#include "tests/model/sokoban/referee.h"
#include "tests/support/catch.h"

namespace farlook::sokoban {

namespace {

PastedPosition pasted(const test::Referee& start, const std::string& text) {
    const Screen screen = screen_rows(text);
    const auto placement = find_level(start.puzzle(), screen);
    REQUIRE(placement);
    return read_position(start.puzzle(), screen, placement.value_or(Placement{}));
}

PastedPosition pasted_rows(const test::Referee& start, const std::vector<std::string>& rows) {
    return pasted(start, joined(rows, "\n"));
}

} // namespace

TEST_CASE("a position in mid-level is read and solved, whichever way round it is") {
    for (const char* layout : {"soko4-1", "soko4-2", "soko3-1", "soko2-2", "soko1-2"}) {
        const test::Referee& start = test::real_level("5.0.0", layout);
        const std::string moves = solve(start.puzzle()).moves;
        for (unsigned way = 0; way < 4; ++way) {
            CAPTURE(layout, way);
            const Flips flips{way % 2 == 1, way >= 2};
            test::Referee referee = start.mirrored(flips.horizontal, flips.vertical);
            for (const char key : flipped(moves.substr(0, moves.size() * (way + 1) / 5), flips)) {
                REQUIRE(referee.move(key));
            }

            const PastedPosition read =
                pasted(start, "You hear a door open.\r\n\r\n      " + joined(referee.screen(), "\r\n      ") +
                                  "\r\n\r\nDlvl:6 $:0");
            CHECK(flipped("y", read.flips) == flipped("y", flips));
            CHECK(read.surplus == 0);
            CHECK(read.puzzle.position == referee.puzzle().position);
            CHECK(referee.wins_with(solve(read.puzzle).moves));
        }
    }
}

TEST_CASE("other symbols for walls, floor and boulders give the same position") {
    const test::Referee& start = test::real_level("3.6.7", "soko3-2");
    const std::string plain = joined(start.screen(), "\n");
    const auto with = [&](const char* across, const char* down, const char* floor, const char* boulder) {
        return replaced(replaced(replaced(replaced(plain, "-", across), "|", down), ".", floor), "0", boulder);
    };
    for (const std::string& text : {with("─", "│", "·", "`"), with("q", "x", "~", "0"), plain.substr(1)}) {
        CHECK(pasted(start, text).puzzle.position == start.puzzle().position);
    }
}

TEST_CASE("another level, or part of one, is not taken for the level") {
    const test::Referee& start = test::real_level("3.6.7", "soko4-1");
    CHECK_FALSE(find_level(start.puzzle(), screen_rows(joined(test::real_level("3.6.7", "soko4-2").screen(), "\n"))));
    CHECK_FALSE(find_level(start.puzzle(), screen_rows(joined(start.screen(), "\n").substr(0, 120))));
    CHECK_FALSE(find_level(start.puzzle(), {}));
}

TEST_CASE("a covered hole is settled by its neighbours or the number of boulders, or else asked about") {
    const test::Referee& start = test::real_level("3.6.7", "soko2-1");
    std::vector<std::string> rows = start.screen();
    const auto is_open = [&](int column) {
        return pasted_rows(start, rows).puzzle.position.holes.contains({9, column});
    };

    rows[9][10] = 'B';
    CHECK(is_open(10));
    rows[9][8] = 'd';
    CHECK(is_open(8));
    rows[9][3] = '.';
    CHECK_FALSE(is_open(8));
    rows[8][2] = '.';
    CHECK_THROWS_WITH(is_open(8), Catch::Contains("row 10, column 9"));
}

TEST_CASE("a paste that leaves the position in doubt is refused") {
    const test::Referee& start = test::real_level("3.6.7", "soko2-1");
    const std::string plain = joined(start.screen(), "\n");
    CHECK_THROWS_WITH(pasted(start, replaced(plain, "@", "h")), Catch::Contains("type @"));
    CHECK_THROWS_WITH(pasted(start, replaced(plain, ".@", "@@")), Catch::Contains("2 @"));
    CHECK_THROWS_WITH(pasted(start, replaced(plain, "0", "O")), Catch::Contains("no boulders"));
    CHECK_THROWS_WITH(pasted(start, replaced(plain, ".@", "^@")), Catch::Contains("trap"));
    CHECK(pasted(start, replaced(plain, "<", "@")).puzzle.position == start.puzzle().position);
}

} // namespace farlook::sokoban
