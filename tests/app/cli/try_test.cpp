#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {

TEST_CASE("try gives one answer, with the candidates") {
    const TerminalRun run = terminal({"try", "oval", "amulet", "known=ESP", "--game", "3.6.7", "--format", "json"});
    REQUIRE(run.status == 0);
    const auto reply = nlohmann::json::parse(run.output);
    CHECK(reply["death"] == "1629/11000");
    CHECK(reply["candidates"].size() == 8);
}

TEST_CASE("read offers the odds of trying an unidentified item") {
    for (const char* line : {"You see here an oval amulet.", "You see here an oval amulet (for sale, 150 zorkmids)."}) {
        CHECK(terminal({"read", line}).output.find("If you put it on: death ") != std::string::npos);
    }
    CHECK(terminal({"read", "You see here an amulet of ESP."}).output.find("If you put it on") == std::string::npos);
}

TEST_CASE("try exits 2 for what it cannot answer") {
    CHECK(terminal({"try", "apple"}).status == 2);
    CHECK(terminal({"try", "hp=3"}).status == 2);
    CHECK(terminal({"try", "ruby potion", "--game", "slashem"}).status == 2);
}

} // namespace farlook::test
