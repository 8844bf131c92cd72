#include "model/document/cells.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <filesystem>

using namespace farlook;
using test::containing;

namespace {

const char* const endless_query =
    "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT max(x) FROM n";

} // namespace

TEST_CASE("SQL gives typed cells under distinct keys") {
    const doc::Table table = test::knowledge().sql("SELECT 7 a, 0.5 a, 'x' a, NULL, x'00ff'; -- done");
    const std::vector<doc::Cell>& cells = table.rows.at(0).cells;
    CHECK(std::get<long>(cells[0].value) == 7);
    CHECK(std::get<doc::Decimal>(cells[1].value).value == fraction(1, 2));
    CHECK(std::get<std::string>(cells[2].value) == "x");
    CHECK(std::holds_alternative<std::monostate>(cells[3].value));
    CHECK(doc::plain_text(cells[4]) == "00FF");
    CHECK(table.columns[2].key == "a-3");
}

TEST_CASE("SQL reads views, the text index and the schema") {
    const std::string query =
        GENERATE(as<std::string>(),
                 "SELECT 1 FROM item_properties WHERE game = '5.0.0' AND name = 'gray dragon scales' AND property "
                 "LIKE 'magic%'",
                 "SELECT 1 FROM monster_traits WHERE name = 'kraken' AND trait = 'swims'",
                 "SELECT 1 FROM search_text WHERE search_text MATCH 'reflection'", "PRAGMA table_info(items)");
    CHECK_FALSE(test::knowledge().sql(query).rows.empty());
}

TEST_CASE("SQL cannot write") {
    const std::string file = test::build_path("tests/sql-must-not-write.db");
    for (const std::string& statement : std::vector<std::string>{
             "DELETE FROM items", "UPDATE items SET price = 0", "DROP TABLE items", "CREATE TEMP TABLE t (a)",
             "PRAGMA query_only = 0", "PRAGMA writable_schema = 1", "BEGIN EXCLUSIVE", "ATTACH '" + file + "' AS other",
             "VACUUM INTO '" + file + "'", "INSERT INTO search_text (search_text) VALUES ('rebuild')"}) {
        INFO(statement);
        CHECK_THROWS_WITH(test::knowledge().sql(statement), containing("read-only"));
    }
    CHECK_THROWS_AS(test::knowledge().sql("SELECT 1; DELETE FROM items"), BadInput);
    CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE("bad SQL names its cause") {
    CHECK_THROWS_WITH(test::knowledge().sql("SELECT * FROM item"), "unknown table 'item'; did you mean 'items'?");
    CHECK_THROWS_WITH(test::knowledge().sql("SELECT prize FROM items"), containing("did you mean 'price'?"));
    CHECK_THROWS_WITH(test::knowledge().sql("SELEKT 1"), containing("syntax error"));
    CHECK_THROWS_WITH(test::knowledge().sql("SELECT 1; SELECT 2"), containing("one SQL statement"));
    CHECK_THROWS_WITH(test::knowledge().sql(" -- nothing"), containing("no SQL statement"));
}

TEST_CASE("SQL has limits, and can be cancelled") {
    CHECK_THROWS_WITH(test::knowledge().sql(endless_query), containing("two seconds"));
    CHECK_THROWS_AS(test::knowledge().sql("SELECT * FROM items, monsters"), OverBudget);
    CHECK_THROWS_AS(test::knowledge().sql("SELECT zeroblob(1000000000)"), OverBudget);
    const std::atomic<bool> cancelled = true;
    CHECK_THROWS_AS(test::knowledge().sql(endless_query, &cancelled), Cancelled);
}

TEST_CASE("item_properties has what the game's code adds to an item") {
    const std::string smock = " WHERE game = '3.6.7' AND name = 'alchemy smock'";
    CHECK(test::knowledge().sql("SELECT property FROM item_properties" + smock, nullptr).rows.size() == 2);
    CHECK(test::knowledge().sql("SELECT property FROM dragon_armor_properties" + smock, nullptr).rows.empty());
}
