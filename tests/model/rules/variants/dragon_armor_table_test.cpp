#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/tables.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <fstream>
#include <map>
#include <set>

namespace farlook::test {

TEST_CASE("dragon-armor agrees with an independent reading of all 13 games") {
    std::ifstream file(source_path("tests/facts/dragon-armor.tsv"));
    std::string line;
    REQUIRE(std::getline(file, line));
    std::map<std::string, std::set<std::string>> expected;
    while (std::getline(file, line)) {
        const std::size_t name = line.find('\t') + 1;
        expected[line.substr(0, name - 1)].insert(line.substr(name, line.rfind('\t') - name));
    }
    REQUIRE(expected.size() == 13);
    for (const auto& [id, lines] : expected) {
        INFO(id);
        const pages::TableRequest request{.name = "dragon-armor",
                                          .columns = {"name", "base-ac", "weight", "price", "properties"}};
        std::set<std::string> found;
        for (const doc::Row& row : pages::table(knowledge(), {&knowledge().game(id)}, request).rows) {
            std::vector<std::string> cells;
            cells.reserve(row.cells.size());
            for (const doc::Cell& cell : row.cells) {
                cells.push_back(joined(pages::members_of(cell.value), ";"));
            }
            found.insert(joined(cells, "\t"));
        }
        CHECK(found == lines);
    }
}

} // namespace farlook::test
