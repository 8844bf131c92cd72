#include "model/document/cells.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"

namespace farlook {
namespace {

TEST_CASE("only the impossible is 0% and only the certain is 100%") {
    CHECK(chance_text(0) == "0%");
    CHECK(chance_text(1) == "100%");
    CHECK(chance_text(fraction(3, 4)) == "3/4 (75%)");
    CHECK(percent_text(fraction(1, 30)) == "3.33%");
    CHECK(percent_text(fraction(9999, 10'000)) == "99.99%");
    CHECK(chance_text(power(fraction(1, 10), 30)) == "<0.0001%");
    CHECK(chance_text(1 - power(fraction(1, 10), 30), ',') == ">99,9999%");
    CHECK(decimal_text(fraction(-5, 2)) == "-2.5");
    CHECK(decimal_text(fraction(1, 1'000'000'000)) == "0.000000001");
}

TEST_CASE("a phrase is translated when shown, and its arguments stay text") {
    const Language reversed{"xx", ',', [](std::string_view english) { return english == "%1 of %2" ? "%2/%1" : ""; }};
    const Phrase phrase = tr("%1 of %2").arg("%2").arg(Phrase::decimal(fraction(1, 2)));
    CHECK(phrase.english() == "%2 of 0.5");
    CHECK(phrase.in(reversed) == "0,5/%2");
    CHECK(Phrase("%1 of %2").in(reversed) == "%1 of %2");
}

TEST_CASE("errors quote text safely and name the nearest choice") {
    CHECK(in_quotes("a\nb\xff\xc3\xa9") == "'a?b?\xc3\xa9'");
    CHECK(in_quotes(std::string(500, 'x')).size() < 100);
    CHECK(nearest("maot", {"boat", "moat", "pool"}) == "moat");
    CHECK(nearest("hiss", {"wish", "cockatrice-hiss"}) == "cockatrice-hiss");
    CHECK(parse_integer("+4") == 4);
    CHECK_FALSE(parse_integer("+-4"));
    CHECK_FALSE(parse_integer("99999999999999999999"));
}

TEST_CASE("cells sort by value, with unknowns last") {
    CHECK(doc::sorts_before(9L, 10L));
    CHECK(doc::sorts_before(doc::DiceRoll{1, 8}, doc::DiceRoll{2, 4}));
    CHECK(doc::sorts_before(doc::Chance{fraction(1, 10)}, doc::Chance{fraction(1, 9)}));
    CHECK(doc::sorts_before(std::string("apple"), std::string("Banana")));
    CHECK(doc::sorts_before(std::string("z"), {}));
    CHECK_FALSE(doc::sorts_before({}, {}));
}

} // namespace
} // namespace farlook
