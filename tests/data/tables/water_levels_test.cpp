#include "model/document/cells.h"
#include "model/pages/tables.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <algorithm>
#include <fstream>

namespace farlook::test {
namespace {

/// Each row of the table, with tabs between its cells.
std::vector<std::string> water_level_lines(const std::string& game, const std::vector<std::string>& columns,
                                           const std::vector<std::string>& conditions = {}) {
    const pages::TableRequest request{.name = "water-levels", .columns = columns, .where = conditions};
    std::vector<std::string> lines;
    for (const doc::Row& row : pages::table(knowledge(), {&knowledge().game(game)}, request).rows) {
        std::vector<std::string> cells;
        cells.reserve(row.cells.size());
        for (const doc::Cell& cell : row.cells) {
            cells.push_back(doc::plain_text(cell));
        }
        lines.push_back(joined(cells, "\t"));
    }
    std::sort(lines.begin(), lines.end());
    return lines;
}

} // namespace

TEST_CASE("water-levels agrees with an independent count of every special level") {
    const std::string game = GENERATE("3.4.3", "3.6.7", "5.0.0");
    std::ifstream file(source_path("tests/facts/water-levels.tsv"));
    std::string line;
    REQUIRE(std::getline(file, line));
    const std::vector<std::string> columns = split(line.substr(line.find('\t') + 1), '\t');
    std::vector<std::string> expected;
    while (std::getline(file, line)) {
        if (line.starts_with(game + '\t')) {
            expected.push_back(line.substr(game.size() + 1));
        }
    }
    std::sort(expected.begin(), expected.end());
    REQUIRE(expected.size() > 100);
    CHECK(water_level_lines(game, columns) == expected);
}

TEST_CASE("A level can have the terrain that its map draws") {
    const std::string game = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string terrain = GENERATE("pool", "moat", "water", "lava", "ice");
    // Baalzebub's two pools only mark places for walls.
    CHECK(water_level_lines(game, {"level"}, {terrain + ">0", "level!=baalz"}) ==
          water_level_lines(game, {"level"}, {terrain + ">0", "terrain=" + terrain}));
}

TEST_CASE("Water that no map draws is listed too") {
    CHECK(water_level_lines("5.0.0", {"level", "pool"}, {"level~Hea-fil", "terrain=pool"}) ==
          std::vector<std::string>{"Hea-fila\t0", "Hea-filb\t0"});
}

} // namespace farlook::test
