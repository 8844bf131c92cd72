#include "model/calendar/calendar_page.h"

#include "model/document/cells.h"
#include "model/game/date_phrase.h"
#include "model/mechanics/holidays.h"
#include "model/text/strings.h"

#include <array>

namespace farlook {
namespace {

Phrase weekday_title(const Date& date) {
    const std::array titles{tr("Monday"), tr("Tuesday"),  tr("Wednesday"), tr("Thursday"),
                            tr("Friday"), tr("Saturday"), tr("Sunday")};
    return titles.at(static_cast<std::size_t>(date.weekday() - 1));
}

Phrase wall_clock_text(const Moment& moment) {
    return Phrase::list({date_phrase(moment.date), moment.time_text()}, " ");
}

Phrase zone_title(const Zone& zone) {
    return zone.is_local() ? tr("local time") : Phrase(zone.name());
}

doc::Cell instant_cell(const Zone& zone, Instant instant) {
    return {zone.text(instant), {doc::Text{wall_clock_text(zone.moment(instant))}}};
}

doc::Table periods_table(Phrase caption, const std::vector<Period>& periods, const Zone& user_zone) {
    doc::Table table{std::move(caption),
                     {{"occasion", tr("Occasion")}, {"starts", tr("Starts")}, {"ends", tr("Ends")}}};
    for (const Period& period : periods) {
        table.rows.push_back({{doc::phrase_cell(occasion_title(period.occasion)), instant_cell(user_zone, period.start),
                               instant_cell(user_zone, period.end)}});
    }
    return table;
}

} // namespace

Phrase calendar_caveat(const Game& game) {
    if (calendar_is_live(game)) {
        return tr("This game reads the calendar and the clock all the time, so Luck can change in mid-game. The game's "
                  "moon is not the sky's.");
    }
    return tr("The moon and Friday the 13th are fixed when a game is started or restored, and hold until the next "
              "restore. Night and midnight are read from the clock all the time. The game's moon is not the sky's.");
}

Phrase occasion_effect(const Game& game, Occasion occasion) {
    constexpr std::array showing_scenarios{"were-change", "cockatrice-hiss", "start-game", "gremlin-theft",
                                           "undead-damage"};
    if (game.support(showing_scenarios.at(static_cast<std::size_t>(occasion))) == Support::Unsupported) {
        return occasion_title(occasion);
    }
    const std::array effects{
        tr("Full moon: Luck is higher, were-creatures change sooner, and dogs are hard to tame with food at night."),
        tr("New moon: a cockatrice's hiss is far more dangerous."), tr("Friday the 13th: Luck is lower."),
        tr("Night: gremlins can steal intrinsics, and were-creatures change sooner."),
        tr("Midnight: the undead hit harder.")};
    return effects.at(static_cast<std::size_t>(occasion));
}

std::vector<doc::Block> present_blocks(const Calendar& calendar, const Zone& user_zone, Instant now) {
    const CalendarEntry present = calendar.at(now);
    std::vector<doc::Block> blocks;
    blocks.emplace_back(doc::paragraph(
        tr("On the game's machine it is %1 (%2). The moon's phase is %3, and a game started now has base Luck %4.")
            .arg(wall_clock_text(present.moment))
            .arg(zone_title(calendar.zone()))
            .arg(moon_phase_title(present.moon_phase))
            .arg(present.base_luck)));
    std::vector<Phrase> effects;
    effects.reserve(present.occasions.size());
    for (const Occasion occasion : present.occasions) {
        effects.push_back(occasion_effect(calendar.game(), occasion));
    }
    for (const std::string& holiday : present.holidays) {
        effects.push_back(tr("The game keeps a holiday: %1").arg(holiday));
    }
    if (!effects.empty()) {
        blocks.emplace_back(doc::bullet_list(effects));
    }
    blocks.emplace_back(doc::paragraph(calendar_caveat(calendar.game())));
    blocks.emplace_back(periods_table(tr("Now and next, on your clock (%1)").arg(zone_title(user_zone)),
                                      calendar.upcoming(now), user_zone));
    return blocks;
}

doc::Table days_table(const std::vector<CalendarEntry>& days) {
    doc::Table table{tr("Days on the game's machine"),
                     {{"date", tr("Date")},
                      {"weekday", tr("Weekday")},
                      {"moon-phase", tr("Moon")},
                      {"friday-13th", tr("Friday the 13th")},
                      {"base-luck", tr("Base Luck")}}};
    for (const CalendarEntry& day : days) {
        const bool moon_matters = day.has(Occasion::FullMoon) || day.has(Occasion::NewMoon);
        const doc::Text moon{moon_phase_title(day.moon_phase), moon_matters ? doc::Style::Strong : doc::Style::Plain};
        table.rows.push_back(
            {{doc::Cell{day.moment.date.text(), {doc::Text{date_phrase(day.moment.date)}}},
              doc::phrase_cell(weekday_title(day.moment.date)), doc::Cell{long{day.moon_phase}, {moon}},
              doc::Cell{day.has(Occasion::Friday13th)}, doc::number_cell(day.base_luck)},
             day.sources});
    }
    return table;
}

doc::Document calendar_page(const Calendar& calendar, const std::vector<CalendarEntry>& days, const Zone& user_zone,
                            std::optional<Instant> now) {
    doc::Document page{tr("Calendar"), {calendar.game().id()}, {doc::paragraph(calendar_caveat(calendar.game()))}};
    if (now) {
        page.blocks = present_blocks(calendar, user_zone, *now);
    }
    page.blocks.emplace_back(days_table(days));
    if (const std::vector<Period> periods = calendar.periods(days); !periods.empty()) {
        page.blocks.emplace_back(
            periods_table(tr("In those days, on your clock (%1)").arg(zone_title(user_zone)), periods, user_zone));
    }
    doc::Table holidays{tr("Holidays in those days, on your clock (%1)").arg(zone_title(user_zone)),
                        {{"holiday", tr("Holiday")}, {"starts", tr("Starts")}, {"ends", tr("Ends")}}};
    for (const HolidayPeriod& holiday : calendar.holidays(days)) {
        holidays.rows.push_back(
            {{doc::Cell{holiday.name}, instant_cell(user_zone, holiday.start), instant_cell(user_zone, holiday.end)}});
    }
    if (!holidays.rows.empty()) {
        page.blocks.emplace_back(std::move(holidays));
    }
    return page;
}

std::vector<CalendarEvent> calendar_events(const Calendar& calendar, const std::vector<CalendarEntry>& days,
                                           const Language& language) {
    std::vector<CalendarEvent> events;
    for (const Period& period : calendar.periods(days)) {
        const std::string id = std::string(occasion_key(period.occasion)) + '-' + std::to_string(period.start) + '-' +
                               calendar.game().id() + "@farlook";
        const Phrase summary = Phrase::list({calendar.game().name(), occasion_title(period.occasion)}, ": ");
        const Phrase description =
            Phrase::list({occasion_effect(calendar.game(), period.occasion), calendar_caveat(calendar.game())}, "\n");
        events.push_back({id, period.start, period.end, summary.in(language), description.in(language)});
    }
    for (const HolidayPeriod& holiday : calendar.holidays(days)) {
        const std::string id = replaced(lower_case(holiday.name), " ", "-") + '-' + std::to_string(holiday.start) +
                               '-' + calendar.game().id() + "@farlook";
        events.push_back({id, holiday.start, holiday.end, calendar.game().name() + ": " + holiday.name,
                          tr("The game keeps a holiday: %1").arg(holiday.name).in(language)});
    }
    return events;
}

} // namespace farlook
