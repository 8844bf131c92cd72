#include "model/document/cells.h"
#include "model/item_tests/sign_reader.h"
#include "model/item_tests/test_documents.h"
#include "model/mechanics/generation/new_condition.h"
#include "model/paste/paste.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/knowledge/knowledge.h"

#include <algorithm>

namespace farlook::test {
namespace {

using namespace item_tests;

std::string names_of(const Finding& finding) {
    std::string names;
    for (const Candidate& candidate : finding.candidates) {
        names += (names.empty() ? "" : ", ") + candidate.kind->bare_name;
    }
    return names;
}

Finding told(const std::string& game_id, std::string_view text, std::optional<Test> test = {}) {
    return identify(observations_told(game(game_id), text, test).at(0));
}

} // namespace

TEST_CASE("bugs that stop mean sleep ten times as often as death") {
    const Finding finding = told("3.6.7", "The bugs on the ice stop moving!--More--");
    CHECK(names_of(finding) == "sleep, death");
    CHECK(finding.candidates[1].chance == fraction(1, 11));

    Observation observation = observations_told(game("3.6.7"), "bugs stop").at(0);
    observation.known = {&game("3.6.7").item("wand of sleep")};
    CHECK(names_of(identify(observation)) == "death");
}

TEST_CASE("cold erases only burned writing") {
    const Finding finding = told("3.4.3", "The engraving on the floor vanishes!");
    CHECK(finding.candidates.size() == 3);
    REQUIRE(finding.alternatives.size() == 1);
    CHECK(finding.alternatives[0].kinds.at(0)->name == "wand of cold");
    CHECK(names_of(told("3.4.3", "The engraving on the floor vanishes!  A few ice cubes drop from the wand.")) ==
          "cold");
}

TEST_CASE("secret door detection is silent until 5.0.0") {
    CHECK(names_of(told("3.6.7", "nothing", Test::Engrave)).find("secret door") != std::string::npos);
    CHECK(names_of(told("5.0.0", "nothing", Test::Engrave)).find("secret door") == std::string::npos);
}

TEST_CASE("every sign that an item gives leads back to it") {
    for (const Test test : {Test::Engrave, Test::Sink}) {
        const Circumstances usual{Character(game("5.0.0"), {})};
        for (const ItemKind* kind : tested_kinds(game("5.0.0"), test)) {
            Observation observation{&game("5.0.0"), test};
            const auto shown = signs_shown(test, usual, {.kind = kind, .charges = 3});
            for (const Sign& sign : shown.begin()->first) {
                observation.signs.emplace(sign.key);
            }
            INFO(kind->name);
            CHECK(std::ranges::count(identify(observation).candidates, kind, &Candidate::kind) == 1);
        }
    }
}

TEST_CASE("a sink's messages differ by version, enchantment and sight") {
    CHECK(names_of(told("3.6.7", "The sink transforms into an altar!")) == "polymorph");
    CHECK_THROWS_AS(told("3.4.3", "The sink transforms into an altar!"), BadInput);
    CHECK(names_of(told("3.4.3", "You hear the ring bouncing down the drainpipe.")) == "hunger");
    CHECK(told("3.4.3", "bounces").alternatives.at(0).difference.english() == "while blind");
    CHECK(told("3.6.7", "You hear the ring bouncing down the drainpipe.").difference.english() == "while blind");
    CHECK(told("3.6.7", "flow weaker").candidates.at(0).cursed_chance >
          told("3.6.7", "flow stronger").candidates.at(0).cursed_chance);
    CHECK(told("3.6.7", "Several flies buzz around the sink.").not_random);
}

TEST_CASE("a black flash points to the amulets that are made cursed") {
    const Finding finding = told("3.6.7", "There is a black flash as an oval amulet hits the altar.");
    CHECK(finding.curse_status.at(CurseStatus::Cursed) == 1);
    CHECK(ConditionRecipe(game("3.6.7"), *finding.candidates.at(0).kind).usually_cursed);
    CHECK(told("3.6.7", "There is a plaid flash as 2 daggers hit the altar.").curse_status.size() == 2);
}

TEST_CASE("the table for a blind hero has no sign that needs sight") {
    Observation observation{&game("3.6.7"), Test::Engrave};
    observation.her = character("3.6.7", "blind=yes");
    std::string signs;
    for (const doc::Row& row : sign_table(observation).rows) {
        signs += doc::plain_text(row.cells.at(0));
    }
    CHECK(signs.find("fights") != std::string::npos);
    CHECK(signs.find("bugs") == std::string::npos);
}

TEST_CASE("a paste is taken for a test only if nothing else gives its message") {
    const Game& played = game("3.6.7");
    CHECK(read_paste(knowledge(), played, "The bugs on the floor slow down!", {}).value().tests.size() == 1);
    CHECK(observations_in(played, "A lit field surrounds you!").empty());
    CHECK(observations_in(played, "The bugs on the floor slow down! The bugs on the floor speed up!").size() == 2);
    CHECK_THROWS_AS(observations_told(played, "bugs"), BadInput);
}

} // namespace farlook::test
