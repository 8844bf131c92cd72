#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/running/invocation.h"
#include "export/icalendar.h"
#include "model/calendar/calendar_page.h"
#include "model/reading/date_reader.h"
#include "model/text/errors.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace farlook::commands {
namespace {

using CalendarJson = nlohmann::ordered_json;

/// Reads a flag's text, and names the flag in any refusal.
template <class Read>
auto read_calendar_flag(const Invocation& call, const std::string& flag, const char* fallback, const Read& read) {
    try {
        return read(call.value(flag).value_or(fallback));
    } catch (const BadInput& error) {
        throw BadInput(Phrase::list({flag, error.phrase()}, ": "));
    }
}

Zone zone_flag(const Invocation& call, const std::string& flag) {
    return read_calendar_flag(call, flag, "local", [](const std::string& name) { return Zone(name); });
}

std::vector<CalendarEntry> requested_days(const Invocation& call, const Calendar& calendar, Instant now) {
    const Date first = read_calendar_flag(call, "--from", "today", [&](const std::string& text) {
        return parse_date(text, calendar.zone().moment(now).date);
    });
    const long days_left = Date{last_year, 12, 31}.day_number() - first.day_number() + 1;
    const long usual = call.format_is("ics") ? 365 : 31;
    return calendar.days(first, call.integer("--days", 1, days_left).value_or(std::min(usual, days_left)));
}

CalendarJson calendar_day_json(const CalendarEntry& day) {
    return {{"date", day.moment.date.text()},
            {"moon-phase", day.moon_phase},
            {"friday-13th", day.has(Occasion::Friday13th)},
            {"full-moon", day.has(Occasion::FullMoon)},
            {"new-moon", day.has(Occasion::NewMoon)},
            {"base-luck", day.base_luck},
            {"greetings", day.greetings},
            {"holidays", day.holidays}};
}

CalendarJson periods_json(const std::vector<Period>& periods, const Zone& user_zone) {
    CalendarJson list = CalendarJson::array();
    for (const Period& period : periods) {
        list.push_back({{"occasion", occasion_key(period.occasion)},
                        {"first-date", period.first_date.text()},
                        {"last-date", period.last_date.text()},
                        {"starts", user_zone.text(period.start)},
                        {"ends", user_zone.text(period.end)}});
    }
    return list;
}

std::string calendar_json(const Calendar& calendar, const std::vector<CalendarEntry>& days, const Zone& user_zone,
                          Instant now) {
    const CalendarEntry present = calendar.at(now);
    CalendarJson result{
        {"game", calendar.game().id()}, {"zone", calendar.zone().name()}, {"now", calendar_day_json(present)}};
    result["now"].update({{"time", calendar.zone().text(now)},
                          {"night", present.has(Occasion::Night)},
                          {"midnight", present.has(Occasion::Midnight)}});
    result["upcoming"] = periods_json(calendar.upcoming(now), user_zone);
    for (const CalendarEntry& day : days) {
        result["days"].push_back(calendar_day_json(day));
    }
    result["periods"] = periods_json(calendar.periods(days), user_zone);
    return result.dump(2) + '\n';
}

Reply calendar_of_game(Invocation& call, const Game& game, Instant now) {
    const Calendar calendar(game, zone_flag(call, "--zone"));
    const Zone user_zone = zone_flag(call, "--my-zone");
    const std::vector<CalendarEntry> days = requested_days(call, calendar, now);
    if (call.format_is("ics")) {
        return {.text = write_icalendar(calendar_events(calendar, days, call.export_options().language))};
    }
    if (call.format_is("json")) {
        return {.text = calendar_json(calendar, days, user_zone, now)};
    }
    if (call.format_is("csv")) {
        return {{tr("Calendar"), {calendar.game().id()}, {days_table(days)}}};
    }
    // An export leaves out the present moment and names its days, so that its command repeats it.
    const bool at_a_glance = call.format_is("text") && !call.has("--from");
    doc::Document page = calendar_page(calendar, days, user_zone, at_a_glance ? std::optional(now) : std::nullopt);
    for (doc::Block& block : page.blocks) {
        if (auto* table = std::get_if<doc::Table>(&block)) {
            table->command = {"calendar",
                              "--from",
                              days.front().moment.date.text(),
                              "--days",
                              std::to_string(days.size()),
                              "--zone",
                              call.value("--zone").value_or("local"),
                              "--my-zone",
                              call.value("--my-zone").value_or("local"),
                              "--game",
                              game.id()};
        }
    }
    return {std::move(page)};
}

Reply run_calendar(Invocation& call) {
    if (call.format_is("ics") && call.games().size() > 1) {
        throw BadInput(tr("--format ics takes one game, such as --game %1").arg(call.games().front()->id()));
    }
    const Instant now = current_instant();
    return reply_for_each_game(call, [&](const Game& game) { return calendar_of_game(call, game, now); });
}

} // namespace

Command calendar_command() {
    return {
        .name = "calendar",
        .summary = "the game's moon, Fridays the 13th and base Luck, now and day by day",
        .flags = {{"--from", "DATE", "the first day; by default today"},
                  {"--days", "N", "how many days; by default 31, or 365 for --format ics"},
                  {"--zone", "ZONE", "of the machine that runs the game: local, UTC or an IANA name"},
                  {"--my-zone", "ZONE", "in which starts and ends are shown; by default local"}},
        .examples = {"calendar --zone America/New_York", "calendar --from 2027-01-01 --format ics --output moons.ics"},
        .own_formats = {"ics"},
        .makes_tables = true,
        .run = run_calendar};
}

} // namespace farlook::commands
