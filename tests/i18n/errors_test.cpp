#include "model/game/languages.h"
#include "model/question/typed_value.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"

namespace farlook::test {

TEST_CASE("the terminal refuses in the language that was asked for, and keeps keys and names English") {
    const TerminalRun run = terminal({"ask", "push-boulder", "luck=40", "--language", "de"});
    CHECK(run.status == 2);
    CHECK(run.errors == "farlook: luck: 40 liegt außerhalb von -13..13; am nächsten liegt 13\n");
    CHECK_THAT(terminal({"show", "mooat", "--language=ja"}).errors, containing("もしかして：'moat'"));
}

TEST_CASE("a command line that cannot be parsed is refused in its language too") {
    CHECK_THAT(terminal({"ask", "kelp", "--explian", "--language", "de"}).errors, containing("meinst du '--explain'?"));
}

TEST_CASE("errors for scripts stay English") {
    const std::string english = "luck: 40 is outside -13..13; the nearest is 13";
    CHECK_THAT(terminal({"ask", "push-boulder", "luck=40", "--language", "de", "--format", "json"}).errors,
               containing(english));
    CHECK_THAT(
        terminal({"ask", "--batch", "--language", "de"}, R"({"scenario": "push-boulder", "given": {"luck": 40}})")
            .output,
        containing(english));
}

TEST_CASE("a value that no parameter takes is refused in Japanese by each that checks its values") {
    const Language japanese = language_named(knowledge(), "ja");
    int refusals = 0;
    for (const Scenario& scenario : all_scenarios()) {
        for (const Parameter& parameter : scenario.parameters) {
            try {
                standard_value(parameter, knowledge().default_game(), "?");
            } catch (const BadInput& error) {
                CAPTURE(scenario.name, parameter.key);
                CHECK(error.phrase().in(japanese) != error.what());
                ++refusals;
            }
        }
    }
    CHECK(refusals > 200);
}

} // namespace farlook::test
