#include "model/answers/cases.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "tests/model/hero/sample_heroes.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

std::vector<Case> cases_of(const char* scenario, const Settings& given) {
    return answer_cases({&scenario_named(scenario), &game("3.6.7"), given});
}

} // namespace

TEST_CASE("a pasted line without a curse status is answered for each, and a typed one is uncursed") {
    const auto cases = cases_of("rub-lamp", {{"item", "a - a magic lamp"}});
    REQUIRE(cases.size() == 3);
    CHECK(cases[2].suppositions.at(0).english() == "magic lamp: cursed");
    CHECK(cases[2].answer->events == answer("rub-lamp", "3.6.7", "item=cursed magic lamp").events);
    CHECK(cases_of("rub-lamp", {{"item", "magic lamp"}}).size() == 1);
}

TEST_CASE("cases with one answer are merged") {
    CHECK(cases_of("charge-ring", {{"item", "a - a +2 ruby ring"}}).size() == 1);
    const auto cases = cases_of("charge-wand", {{"item", "uncursed oak wand (0:2)"}});
    REQUIRE(cases.size() == 4);
    CHECK(cases[1].suppositions.at(0).english() == "oak wand: wand of wishing");
    CHECK(cases[2].suppositions.at(0).english() == "oak wand: wand of nothing");
    CHECK_THROWS_AS(cases_of("charge-wand", {{"item", "ruby potion"}}), BadInput);
}

TEST_CASE("of a whole pack, only the unknown items that matter make cases") {
    const auto cases =
        cases_of("enter-water", {{"wearing", "a - a ruby ring, b - a +0 robe"}, {"carrying", "c - a fizzy potion"}});
    REQUIRE(cases.size() == 2);
    CHECK(cases[1].suppositions.size() == 1);
    CHECK(cases[1].suppositions.at(0).english() == "ruby ring: ring of levitation");
}

TEST_CASE("an item is named only in the cases where it still matters") {
    const auto cases = cases_of("enter-water", {{"wearing", "uncursed ruby ring, uncursed jade ring"}});
    REQUIRE(cases.size() == 3);
    CHECK(cases[0].suppositions.size() == 2);
    CHECK(cases[2].suppositions.size() == 1);
}

TEST_CASE("two unknown stones may drown a hero whom one would not") {
    const auto cases = cases_of("enter-water", {{"carrying", "a - a gray stone, b - a gray stone"}});
    CHECK(std::any_of(cases.begin(), cases.end(),
                      [](const Case& one) { return one.answer && one.answer->chance("drowned") == 1; }));
}

TEST_CASE("one unknown luckstone does not hide another") {
    const auto cases =
        cases_of("luck-timeout", {{"base-luck", "5"}, {"carrying", "a - a gray stone, b - a gray stone"}});
    CHECK(cases.at(0).suppositions.size() == 2);
}

TEST_CASE("a wand that hides its charges is charged empty and full") {
    const auto cases = cases_of("charge-wand", {{"item", "wand of wishing"}});
    REQUIRE(cases.size() == 2);
    CHECK(cases[0].answer->chance("exploded") == 0);
    CHECK(cases[1].answer->chance("exploded") == 1);
    CHECK(cases[0].answer->value("charges").size() == 3);
    for (const Case& one : cases_of("charge-wand", {{"item", "wand of fire"}, {"recharges", "2"}})) {
        CHECK(one.answer->chance("exploded") == fraction(8, 343));
    }
}

} // namespace farlook::test
