#include "model/game/clock.h"
#include "model/reading/date_reader.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"

using namespace farlook;

namespace {

/// The moment as it was understood, or the refusal.
std::string reading_of(const std::string& text) {
    try {
        return parse_moment(text).moment.text();
    } catch (const BadInput& error) {
        return error.what();
    }
}

bool refused_for(const std::string& text, const std::string& reason) {
    return reading_of(text).find(reason) != std::string::npos;
}

} // namespace

TEST_CASE("dates know their weekday and their neighbours") {
    CHECK(Date{2024, 6, 13}.weekday() == 4);
    CHECK(Date{2026, 12, 27}.weekday() == 7);
    CHECK(Date{2024, 12, 31}.day_of_year() == 365);
    CHECK(Date{2000, 2, 28}.plus_days(1).text() == "2000-02-29");
    CHECK(Date{2100, 2, 28}.plus_days(1).text() == "2100-03-01");
}

TEST_CASE("the moon follows the game's own reckoning") {
    // 2026 has golden number 13, so the moon is 11 days old on 1 January; day 356 gives 6 * 367 + 11 = 12 * 177 + 89.
    CHECK(moon_phase({2026, 12, 22}) == 3);
    CHECK(moon_phase({2026, 12, 23}) == 4);
    CHECK(moon_phase({2026, 12, 26}) == 4);
    CHECK(moon_phase({2026, 12, 27}) == 5);
    // Day 340 gives 6 * 351 + 11 = 11 * 177 + 170, and day 341 gives 176, the sliver that wraps round to new.
    CHECK(moon_phase({2026, 12, 7}) == 7);
    CHECK(moon_phase({2026, 12, 8}) == 0);
    // 2000 has golden number 6: an age of 24, which counts as 25, so that 4 January gives 179.
    CHECK(moon_phase({2000, 1, 3}) == 7);
    CHECK(moon_phase({2000, 1, 4}) == 0);
    CHECK((is_friday_13th({2026, 11, 13}) && !is_full_moon({2026, 11, 13})));
    CHECK((is_friday_13th({2074, 4, 13}) && is_full_moon({2074, 4, 13})));
}

TEST_CASE("dates and times are read as people type them") {
    for (const char* text : {"2026-12-24T23:00", "2026-12-24 23:00:59", "2026/12/24 11pm", "24.12.2026 23:00",
                             "12/24/2026 11:00 P.M.", "Thu, 24 Dec 2026 23:00", "December 24th, 2026 at 11 pm",
                             "23:00 on the 24th of December 2026", "20261224T23:00"}) {
        CHECK(reading_of(text) == "2026-12-24T23:00");
    }
    CHECK(reading_of("2026-03-04") == "2026-03-04T12:00");
    CHECK(reading_of("4/4/2026 12:30am") == "2026-04-04T00:30");
    CHECK(reading_of("1 May 2026 midnight") == "2026-05-01T00:00");
    CHECK(parse_moment("2026-03-04").form == TypedMoment::Form::DateOnly);
    CHECK(parse_moment(" Now ").form == TypedMoment::Form::Now);
    CHECK(parse_date("tomorrow", {2026, 12, 31}).text() == "2027-01-01");
}

TEST_CASE("a doubtful date is refused with the reason") {
    CHECK(refused_for("03/04/2026", "write 2026-04-03 or 2026-03-04"));
    CHECK(refused_for("2026-02-30", "the nearest is 2026-02-28"));
    CHECK(refused_for("2026-13-01", "the nearest is 2026-12-01"));
    CHECK(refused_for("1984-12-31", "the nearest is 1985-01-01"));
    CHECK(refused_for("2101-01-01", "the nearest is 2100-12-31"));
    CHECK(refused_for("Friday 24 Dec 2026", "is a Thursday"));
    CHECK(refused_for("2026-12-24T24:00", "no such time"));
    CHECK(refused_for("2026-12-24T23:", "no such time"));
    CHECK(refused_for("2026-12-24 13pm", "no such time"));
    CHECK(refused_for("2026-12-24T23:00Z", "time zone"));
    CHECK(refused_for("2026-12-24T23:00-05:00", "time zone"));
    for (const char* text : {"", "soon", "24/12/26", "24 Dec", "today 2026", "99999999999999999999-1-1", "\xff"}) {
        CHECK(refused_for(text, "is not a date"));
    }
}
