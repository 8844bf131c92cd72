#include "model/document/cells.h"
#include "model/weapons/ranking.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <algorithm>

namespace farlook::test {
namespace {

/// Each row as "name|damage a turn|turns to kill|note".
std::vector<std::string> ranked(const std::string& given) {
    const doc::Document document = weapons::ranking(question("melee-attack", "3.6.7", given), false);
    std::vector<std::string> rows;
    for (const doc::Row& row : std::get<doc::Table>(document.blocks.front()).rows) {
        rows.push_back(doc::plain_text(row.cells[0].value) + '|' + doc::plain_text(row.cells[3]) + '|' +
                       doc::plain_text(row.cells[5]) + '|' + doc::plain_text(row.cells[6]));
    }
    return rows;
}

} // namespace

TEST_CASE("her weapons are ranked, with their pairs") {
    const auto rows = ranked(
        "monster=shade; xl=30; monster-hp=2; weapon=long sword; carrying=silver dagger, bow; wearing=small shield");
    REQUIRE(rows.size() == 5);
    CHECK(rows[0] == "silver dagger|13|1|");
    CHECK(rows[1].ends_with("|without your shield"));
    CHECK(rows[3] == "long sword|0|never|what you fight with now");
}

TEST_CASE("turns to kill count the misses") {
    // Half the blows hit, and a 1 on the d4 needs a second hit.
    const auto rows = ranked("monster=newt; xl=3; monster-armor-class=5; monster-hp=2; weapon=dagger; role=wizard");
    CHECK(rows.front() == "dagger|1.25|2.5|what you fight with now");
}

TEST_CASE("a hero without weapons is shown all of them") {
    const auto rows = ranked("monster=cockatrice; role=wizard");
    CHECK(rows.size() > 50);
    CHECK(std::ranges::any_of(rows, [](const std::string& row) {
        return row.starts_with("bare hands|") && row.ends_with("turns you to stone");
    }));
}

} // namespace farlook::test
