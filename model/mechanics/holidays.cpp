#include "model/mechanics/holidays.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>

namespace farlook::setting {
constexpr Setting<Words> holidays_kept{"holidays/kept"};
constexpr Setting<bool> calendar_is_live{"start-game/calendar-is-live"};
constexpr Setting<Words> hebrew_new_years{"holidays/hebrew-new-years"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// Gauss's reckoning, with its two exceptions.
long easter_sunday(int year) {
    const int century = year / 100;
    const int lunar_shift = (15 + century - century / 4 - (8 * century + 13) / 25) % 30;
    int days_to_full_moon = (19 * (year % 19) + lunar_shift) % 30;
    if (days_to_full_moon == 29 || (days_to_full_moon == 28 && year % 19 > 10)) {
        --days_to_full_moon;
    }
    const Date full_moon = Date{year, 3, 21}.plus_days(days_to_full_moon);
    return full_moon.day_number() + 7 - full_moon.weekday() % 7;
}

/// That date in the Islamic year which holds `today`. Thirty years have 10631 days.
long islamic_day(long today, int month, int day) {
    const long epoch = Date{622, 7, 19}.day_number();
    const long years_past = (30 * (today - epoch) + 10646) / 10631 - 1;
    return epoch + 354 * years_past + (11 * years_past + 14) / 30 + (59 * (month - 1) + 1) / 2 + day - 1;
}

int days_into_hebrew_year(long year_length, int month, int day) {
    const int heshvan = year_length % 10 == 5 ? 30 : 29;
    const int kislev = year_length % 10 == 3 ? 29 : 30;
    const std::array months{30, heshvan, kislev, 29, 30, year_length > 355 ? 30 : 0, 29, 30, 29, 30, 29, 30, 29};
    return std::accumulate(months.begin(), months.begin() + month - 1, day - 1);
}

} // namespace

bool calendar_is_live(const Game& game) {
    return game[setting::calendar_is_live];
}

Holidays::Holidays(const Game& game) {
    constexpr std::array<std::string_view, 5> reckonings{"civil", "thursday", "easter", "islamic", "hebrew"};
    constexpr int longest_holiday = 31;
    for (const std::string& line : game[setting::holidays_kept]) {
        std::vector<std::string> fields = split(line, '|');
        fields.resize(4);
        Entry entry{{fields[1], fields[3], "holidays/" + fields[0]}};
        std::istringstream date(fields[2]);
        if (!(date >> entry.reckoning >> entry.month >> entry.day >> entry.length) || entry.month < 0 ||
            entry.month > 12 || (entry.month == 0) != (entry.reckoning == "easter") || entry.day < -366 ||
            entry.day > 366 || entry.length > longest_holiday ||
            std::find(reckonings.begin(), reckonings.end(), entry.reckoning) == reckonings.end()) {
            throw Unsupported(
                tr("%1 has a holiday that Farlook cannot read: %2").arg(game.name()).arg(in_quotes(line)));
        }
        entries_.push_back(std::move(entry));
    }
    if (!entries_.empty()) {
        for (const std::string& day : game[setting::hebrew_new_years]) {
            const auto digits = static_cast<int>(parse_integer(day).value());
            hebrew_new_years_.push_back(Date{digits / 10000, digits / 100 % 100, digits % 100}.day_number());
        }
    }
}

std::vector<Holiday> Holidays::at(const Moment& moment) const {
    std::vector<Holiday> found;
    for (const Entry& entry : entries_) {
        if (covers(entry, moment)) {
            found.push_back(entry.holiday);
        }
    }
    return found;
}

bool Holidays::holds(std::string_view name, const Moment& moment) const {
    return std::any_of(entries_.begin(), entries_.end(),
                       [&](const Entry& entry) { return entry.holiday.name == name && covers(entry, moment); });
}

bool Holidays::covers(const Entry& entry, const Moment& moment) const {
    if (entry.reckoning == "hebrew") {
        return covers_hebrew(entry, moment);
    }
    const long today = moment.date.day_number();
    long first = 0;
    if (entry.reckoning == "easter") {
        first = easter_sunday(moment.date.year) + entry.day;
    } else if (entry.reckoning == "islamic") {
        first = islamic_day(today, entry.month, entry.day);
    } else {
        const Date date{moment.date.year, entry.month, entry.day};
        first = date.day_number() + (entry.reckoning == "thursday" ? (11 - date.weekday()) % 7 : 0);
    }
    return today >= first && today < first + entry.length;
}

bool Holidays::covers_hebrew(const Entry& entry, const Moment& moment) const {
    constexpr int evening = 18;
    const long today = moment.date.day_number() + (moment.hour >= evening ? 1 : 0);
    const auto next_year = std::upper_bound(hebrew_new_years_.begin(), hebrew_new_years_.end(), today);
    // The game gives up at the start of the civil year in which its table ends.
    if (next_year == hebrew_new_years_.begin() || next_year == hebrew_new_years_.end() ||
        moment.date.year >= Date::from_day_number(hebrew_new_years_.back()).year) {
        return false;
    }
    const long new_year = *std::prev(next_year);
    const long first = new_year + days_into_hebrew_year(*next_year - new_year, entry.month, entry.day);
    return today >= first && today < first + entry.length;
}

} // namespace farlook
