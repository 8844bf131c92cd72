#include "app/commands/running/run.h"
#include "export/icalendar.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"

#include <libical/ical.h>
#include <nlohmann/json.hpp>

#include <memory>
#include <sstream>

using namespace farlook;

namespace {

/// What the command prints, on either stream.
std::string calendar_output(const std::string& flags, int expected_status = 0) {
    std::istringstream input;
    std::ostringstream output;
    CHECK(commands::run(split("calendar " + flags, ' '), {input, output, output}) == expected_status);
    return output.str();
}

using ParsedCalendar = std::unique_ptr<icalcomponent, decltype(&icalcomponent_free)>;

ParsedCalendar accepted_by_libical(const std::string& file) {
    ParsedCalendar calendar(icalparser_parse_string(file.c_str()), icalcomponent_free);
    REQUIRE(calendar != nullptr);
    CHECK(icalcomponent_isa(calendar.get()) == ICAL_VCALENDAR_COMPONENT);
    CHECK(icalrestriction_check(calendar.get()) == 1);
    CHECK(icalcomponent_count_errors(calendar.get()) == 0);
    return calendar;
}

} // namespace

TEST_CASE("the calendar's JSON has a row for each day") {
    const auto json = nlohmann::json::parse(
        calendar_output("--from 2026-11-12 --days 2 --zone Asia/Tokyo --my-zone UTC --format json"));
    REQUIRE(json["days"].size() == 2);
    CHECK(json["days"][0]["friday-13th"] == false);
    CHECK(json["days"][1]["date"] == "2026-11-13");
    CHECK(json["days"][1]["friday-13th"] == true);
    CHECK(json["days"][1]["moon-phase"] == 1);
    CHECK(json["days"][1]["base-luck"] == -1);
    CHECK(json["periods"].back()["starts"] == "2026-11-12T15:00+00:00");
}

TEST_CASE("the calendar says when the clock is read, and names a bad flag") {
    CHECK_THAT(calendar_output("--days 1"), test::containing("started or restored"));
    CHECK_THAT(calendar_output("--from 03/04/2026", 2), test::containing("--from: '03/04/2026' is ambiguous"));
    CHECK_THAT(calendar_output("--zone Tokyo", 2), test::containing("'Asia/Tokyo'"));
    CHECK_THAT(calendar_output("--from 2100-12-30 --days 3", 2), test::containing("the nearest is 2"));
}

TEST_CASE("libical accepts the calendar file") {
    const ParsedCalendar calendar =
        accepted_by_libical(calendar_output("--from 2026-12-01 --days 31 --zone America/New_York --format ics"));
    REQUIRE(icalcomponent_count_components(calendar.get(), ICAL_VEVENT_COMPONENT) == 2);
    icalcomponent_get_first_component(calendar.get(), ICAL_VEVENT_COMPONENT);
    icalcomponent* full_moon = icalcomponent_get_next_component(calendar.get(), ICAL_VEVENT_COMPONENT);
    CHECK(std::string(icalcomponent_get_summary(full_moon)) == "NetHack 5.0.0: Full moon");
    CHECK(std::string(icaltime_as_ical_string(icalcomponent_get_dtstart(full_moon))) == "20261223T050000Z");
    CHECK(std::string(icaltime_as_ical_string(icalcomponent_get_dtend(full_moon))) == "20261227T050000Z");
    accepted_by_libical(calendar_output("--from 2026-12-17 --days 1 --format ics"));
}

TEST_CASE("any text survives in a calendar file, in short lines") {
    std::string text = "a;b,c\\d\nEND:VEVENT ";
    for (int count = 0; count < 60; ++count) {
        text += "満月";
    }
    const std::string file = write_icalendar({{"id", 0, 60, "summary", text}});
    const ParsedCalendar calendar = accepted_by_libical(file);
    CHECK(icalcomponent_get_description(icalcomponent_get_first_component(calendar.get(), ICAL_VEVENT_COMPONENT)) ==
          text);
    std::istringstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        CHECK(line.size() <= 76);
        CHECK(line.back() == '\r');
        CHECK((static_cast<unsigned char>(line.at(1)) & 0xC0U) != 0x80U);
    }
}
