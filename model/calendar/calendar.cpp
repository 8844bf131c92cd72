#include "model/calendar/calendar.h"

#include "model/mechanics/holidays.h"
#include "model/question/answer.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

constexpr std::array all_occasions{Occasion::FullMoon, Occasion::NewMoon, Occasion::Friday13th, Occasion::Night,
                                   Occasion::Midnight};

bool lasts_whole_days(Occasion occasion) {
    return occasion != Occasion::Night && occasion != Occasion::Midnight;
}

/// The start of the day or hour, whichever the occasion goes by, that lies so many steps from the moment's.
Moment stepped(Occasion occasion, const Moment& moment, int steps) {
    if (lasts_whole_days(occasion)) {
        return {moment.date.plus_days(steps), 0, 0};
    }
    const long hours = moment.date.day_number() * 24 + moment.hour + steps;
    return {Date::from_day_number(hours / 24), static_cast<int>(hours % 24), 0};
}

bool is_in_known_years(const Date& date) {
    return date.year >= first_year && date.year <= last_year;
}

int certain_number(const Answer& answer, std::string_view key) {
    return static_cast<int>(std::get<long>(answer.value(key).begin()->first));
}

} // namespace

std::string_view occasion_key(Occasion occasion) {
    constexpr std::array<std::string_view, 5> keys{"full-moon", "new-moon", "friday-13th", "night", "midnight"};
    return keys.at(static_cast<std::size_t>(occasion));
}

Phrase occasion_title(Occasion occasion) {
    const std::array titles{tr("Full moon"), tr("New moon"), tr("Friday the 13th"), tr("Night"), tr("Midnight")};
    return titles.at(static_cast<std::size_t>(occasion));
}

Phrase moon_phase_title(int phase) {
    const std::array titles{tr("new moon"),  tr("waxing crescent"), tr("first quarter"), tr("waxing gibbous"),
                            tr("full moon"), tr("waning gibbous"),  tr("last quarter"),  tr("waning crescent")};
    return titles.at(static_cast<std::size_t>(phase));
}

bool CalendarEntry::has(Occasion occasion) const {
    return std::find(occasions.begin(), occasions.end(), occasion) != occasions.end();
}

CalendarEntry Calendar::entry(const Moment& moment) const {
    Answer answer = ask({&scenario_named("start-game"), game_, {{"when", moment.text()}}});
    CalendarEntry entry{moment, certain_number(answer, "moon-phase"), certain_number(answer, "base-luck")};
    for (const Occasion occasion : all_occasions) {
        if (answer.chance(occasion_key(occasion)) != 0) {
            entry.occasions.push_back(occasion);
        }
    }
    for (Said& said : answer.messages) {
        entry.greetings.push_back(std::move(said.message));
    }
    entry.sources = std::move(answer.sources);
    for (Holiday& holiday : Holidays(*game_).at(moment)) {
        entry.holidays.push_back(std::move(holiday.name));
    }
    return entry;
}

std::vector<CalendarEntry> Calendar::days(const Date& first, long count) const {
    const long most = Date{last_year, 12, 31}.day_number() - first.day_number() + 1;
    if (count > most && is_in_known_years(first)) {
        throw BadInput(tr("the calendar ends with the year %1; from %2 the most days are %3")
                           .arg(std::to_string(last_year))
                           .arg(first.text())
                           .arg(std::to_string(most)));
    }
    std::vector<CalendarEntry> entries;
    entries.reserve(static_cast<std::size_t>(std::clamp(count, 0L, std::max(most, 0L))));
    for (long offset = 0; offset < count; ++offset) {
        entries.push_back(entry({first.plus_days(offset)}));
    }
    return entries;
}

bool Calendar::holds(Occasion occasion, const Moment& moment) const {
    return is_in_known_years(moment.date) && entry(moment).has(occasion);
}

Period Calendar::period_around(Occasion occasion, const Moment& inside) const {
    const auto furthest = [&](int direction) {
        Moment edge = stepped(occasion, inside, 0);
        while (holds(occasion, stepped(occasion, edge, direction))) {
            edge = stepped(occasion, edge, direction);
        }
        return edge;
    };
    const Moment first = furthest(-1);
    const Moment last = furthest(1);
    return {occasion, first.date, last.date, zone_.first_instant(first),
            zone_.first_instant(stepped(occasion, last, 1))};
}

std::optional<Period> Calendar::first_period_from(Occasion occasion, Moment moment) const {
    for (; is_in_known_years(moment.date); moment = stepped(occasion, moment, 1)) {
        // Only a 13th is worth asking about for the Friday, which may be over a year away.
        if ((occasion == Occasion::Friday13th && moment.date.day != 13) || !holds(occasion, moment)) {
            continue;
        }
        // Daylight saving can skip the midnight hour altogether.
        if (const Period period = period_around(occasion, moment); period.start < period.end) {
            return period;
        }
    }
    return std::nullopt;
}

std::vector<Period> Calendar::periods(const std::vector<CalendarEntry>& days) const {
    std::vector<Period> found;
    const CalendarEntry* previous = nullptr;
    for (const CalendarEntry& day : days) {
        for (const Occasion occasion : day.occasions) {
            if (lasts_whole_days(occasion) && (previous == nullptr || !previous->has(occasion))) {
                found.push_back(period_around(occasion, day.moment));
            }
        }
        previous = &day;
    }
    return found;
}

std::vector<HolidayPeriod> Calendar::holidays(const std::vector<CalendarEntry>& days) const {
    const Holidays kept(*game_);
    std::vector<HolidayPeriod> found;
    const CalendarEntry* previous = nullptr;
    for (const CalendarEntry& day : days) {
        for (const std::string& name : day.holidays) {
            if (previous != nullptr && std::count(previous->holidays.begin(), previous->holidays.end(), name) != 0) {
                continue;
            }
            // By the hour, since some holidays begin in the evening.
            const auto first_hour_outside = [&](int direction) {
                Moment hour = day.moment;
                while (kept.holds(name, hour)) {
                    hour = stepped(Occasion::Midnight, hour, direction);
                }
                return hour;
            };
            found.push_back({name, zone_.first_instant(stepped(Occasion::Midnight, first_hour_outside(-1), 1)),
                             zone_.first_instant(first_hour_outside(1))});
        }
        previous = &day;
    }
    return found;
}

std::vector<Period> Calendar::upcoming(Instant now) const {
    std::vector<Period> found;
    for (const Occasion occasion : all_occasions) {
        std::optional<Period> period = first_period_from(occasion, zone_.moment(now));
        if (period && period->start <= now) {
            found.push_back(*period);
            period = first_period_from(occasion, zone_.moment(period->end));
        }
        if (period) {
            found.push_back(*period);
        }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Period& left, const Period& right) { return left.start < right.start; });
    return found;
}

} // namespace farlook
