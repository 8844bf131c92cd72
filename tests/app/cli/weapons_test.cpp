#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {

TEST_CASE("weapons gives a table, the best first") {
    const TerminalRun run =
        terminal({"weapons", "monster=vampire", "xl=9", "weapon=Sting", "carrying=silver saber", "--format", "json"});
    REQUIRE(run.status == 0);
    CHECK(nlohmann::json::parse(run.output)["rows"].at(0)["name"] == "silver saber");
}

TEST_CASE("weapons exits 2 for what it cannot rank") {
    CHECK(terminal({"weapons", "monster=gold dragon", "--game", "3.4.3"}).status == 2);
    CHECK(terminal({"weapons", "monster=newt", "--game", "slashem"}).status == 2);
    CHECK(terminal({"weapons", "xl=3"}).status == 2);
}

} // namespace farlook::test
