#include "model/calendar/calendar.h"
#include "model/reading/date_reader.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <algorithm>

using namespace farlook;

namespace {

Instant instant_in_utc(const std::string& text) {
    return Zone("UTC").first_instant(parse_moment(text).moment);
}

std::string first_instant_text(const std::string& zone, const std::string& wall_clock) {
    return Zone(zone).text(Zone(zone).first_instant(parse_moment(wall_clock).moment));
}

/// "start..end" for each period of one occasion.
std::vector<std::string> spans_of(Occasion occasion, const std::vector<Period>& periods, const Zone& zone) {
    std::vector<std::string> spans;
    for (const Period& period : periods) {
        if (period.occasion == occasion) {
            spans.push_back(zone.text(period.start) + ".." + zone.text(period.end));
        }
    }
    return spans;
}

} // namespace

TEST_CASE("zones keep daylight saving, beyond the years that their files list") {
    CHECK(Zone("europe/berlin").text(instant_in_utc("2026-03-29T00:59")) == "2026-03-29T01:59+01:00");
    CHECK(Zone("Europe/Berlin").text(instant_in_utc("2026-03-29T01:00")) == "2026-03-29T03:00+02:00");
    CHECK(Zone("America/St_Johns").text(instant_in_utc("2026-01-01T00:00")) == "2025-12-31T20:30-03:30");
    // The last Sunday of March 2100 is the 28th.
    CHECK(Zone("Europe/Berlin").text(instant_in_utc("2100-03-28T00:59")) == "2100-03-28T01:59+01:00");
    CHECK(Zone("Europe/Berlin").text(instant_in_utc("2100-03-28T01:00")) == "2100-03-28T03:00+02:00");
    CHECK(Zone("Australia/Lord_Howe").text(instant_in_utc("2060-07-01T00:00")) == "2060-07-01T10:30+10:30");
}

TEST_CASE("a day starts when its clock first reaches it") {
    // Cuba skips from 00:00 to 01:00 in spring, and repeats that hour in autumn.
    CHECK(first_instant_text("America/Havana", "2024-03-10T00:00") == "2024-03-10T01:00-04:00");
    CHECK(first_instant_text("America/Havana", "2024-11-03T00:00") == "2024-11-03T00:00-04:00");
    // Chile goes back from 24:00 to 23:00.
    CHECK(first_instant_text("America/Santiago", "2024-04-07T00:00") == "2024-04-07T00:00-04:00");
}

TEST_CASE("an unknown zone is refused with the nearest") {
    CHECK_THROWS_WITH(Zone("Europe/Berlim"), test::containing("'Europe/Berlin'"));
    CHECK_THROWS_WITH(Zone("Berln"), test::containing("'Europe/Berlin'"));
    CHECK_THROWS_WITH(Zone("new york"), test::containing("'America/New_York'"));
    CHECK_THROWS_AS(Zone(""), BadInput);
}

TEST_CASE("a period is whole, and its boundaries are the game machine's midnights") {
    const Calendar calendar(test::game("3.6.7"), Zone("America/New_York"));
    const std::vector<CalendarEntry> days = calendar.days({2026, 12, 24}, 1);
    CHECK(days.at(0).base_luck == 1);
    CHECK(spans_of(Occasion::FullMoon, calendar.periods(days), Zone("Asia/Tokyo")) ==
          std::vector<std::string>{"2026-12-23T14:00+09:00..2026-12-27T14:00+09:00"});
    // New York has changed its clocks by then, and Berlin has not.
    CHECK(spans_of(Occasion::Friday13th, calendar.periods(calendar.days({2026, 3, 1}, 31)), Zone("Europe/Berlin")) ==
          std::vector<std::string>{"2026-03-13T05:00+01:00..2026-03-14T05:00+01:00"});
    CHECK_THROWS_AS(calendar.days({2100, 12, 31}, 2), BadInput);
}

TEST_CASE("what is in force depends on the game machine's zone") {
    const Instant now = instant_in_utc("2026-12-22T15:30");
    const CalendarEntry tokyo = Calendar(test::game("5.0.0"), Zone("Asia/Tokyo")).at(now);
    CHECK(tokyo.occasions == std::vector{Occasion::FullMoon, Occasion::Night, Occasion::Midnight});
    CHECK(Calendar(test::game("5.0.0"), Zone("UTC")).at(now).occasions.empty());
}

TEST_CASE("the outlook has the period in force and the next") {
    const Zone havana("America/Havana");
    const std::vector<Period> periods =
        Calendar(test::game("5.0.0"), havana).upcoming(instant_in_utc("2024-03-10T04:00"));
    CHECK(spans_of(Occasion::Night, periods, havana) ==
          std::vector<std::string>{"2024-03-09T22:00-05:00..2024-03-10T06:00-04:00",
                                   "2024-03-10T22:00-04:00..2024-03-11T06:00-04:00"});
    CHECK(spans_of(Occasion::Midnight, periods, havana) ==
          std::vector<std::string>{"2024-03-11T00:00-04:00..2024-03-11T01:00-04:00"});
    CHECK(spans_of(Occasion::Friday13th, periods, havana).at(0).starts_with("2024-09-13T00:00"));
    CHECK(std::is_sorted(periods.begin(), periods.end(),
                         [](const Period& left, const Period& right) { return left.start < right.start; }));
}
