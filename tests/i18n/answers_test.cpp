#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

/// Evaporates with chance 7/8, which is 87.5%.
std::string risky_enchanting(const std::string& language, const std::string& format) {
    const TerminalRun run = terminal({"ask", "enchant-armor", "item=+8 gray dragon scales", "--game", "3.6.7",
                                      "--explain", "--language", language, "--format", format});
    INFO(run.errors);
    REQUIRE(run.status == 0);
    return run.output;
}

std::vector<std::string> sort_values_in(const std::string& markup) {
    const std::string opening = "data-sort-value=\"";
    std::vector<std::string> values;
    for (auto at = markup.find(opening); at != std::string::npos; at = markup.find(opening, at)) {
        at += opening.size();
        values.push_back(markup.substr(at, markup.find('"', at) - at));
    }
    return values;
}

TEST_CASE("an answer is translated, but for the game's names and messages") {
    const std::string german = risky_enchanting("de", "markdown");
    const std::string japanese = risky_enchanting("ja", "markdown");
    CHECK_THAT(german, containing("Chance auf „die Rüstung verdampft“: 87,5%") &&
                           containing("Rüstung jenseits ihrer sicheren Grenze verdampft"));
    CHECK_THAT(japanese, containing("「防具が蒸発する」の確率") && containing("安全な限度を超えた防具が蒸発する"));
    for (const std::string& text : {german, japanese}) {
        CHECK_THAT(text, containing("gray dragon scales") && containing("violently") && !containing("Most likely"));
    }
}

TEST_CASE("JSON is the same in every language") {
    const std::string language = GENERATE("de", "ja");
    CHECK(risky_enchanting(language, "json") == risky_enchanting("en", "json"));
    CHECK(terminal({"table", "weapons", "--format", "json", "--language", language}).output ==
          terminal({"table", "weapons", "--format", "json"}).output);
}

TEST_CASE("German has a decimal comma in what is read, and a point in what is sorted") {
    CHECK_THAT(risky_enchanting("de", "text"), containing("87,5%") && !containing("87.5"));
    CHECK_THAT(risky_enchanting("ja", "text"), containing("87.5%"));

    const std::string markup = risky_enchanting("de", "mediawiki");
    CHECK_THAT(markup, containing("87,5%") && containing("data-sort-value=\"0.875"));
    CHECK(sort_values_in(markup) == sort_values_in(risky_enchanting("en", "mediawiki")));
}

TEST_CASE("dates are read in the language's order, and stay as they are in JSON") {
    const auto calendar = [](const std::string& language, const std::string& format) {
        return terminal({"calendar", "--from", "2020-03-13", "--days", "1", "--language", language, "--format", format})
            .output;
    };
    CHECK_THAT(calendar("en", "text"), containing("2020-03-13"));
    CHECK_THAT(calendar("de", "text"), containing("13.03.2020") && !containing("2020-03-13"));
    CHECK_THAT(calendar("ja", "text"), containing("2020/03/13"));
    CHECK_THAT(calendar("de", "json"), containing("2020-03-13") && !containing("13.03.2020"));
}

TEST_CASE("a language's region is ignored, and an unknown language is refused") {
    CHECK(risky_enchanting("de_AT", "text") == risky_enchanting("de", "text"));

    const TerminalRun run = terminal({"ask", "kelp", "--language", "jp"});
    CHECK(run.status == 2);
    CHECK(run.output.empty());
    CHECK_THAT(run.errors, containing("'jp'") && containing("'ja'"));
}

} // namespace
} // namespace farlook::test
