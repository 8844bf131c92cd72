#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace farlook {

/// A day of the Gregorian calendar.
struct Date {
    int year = 1970;
    int month = 1; ///< 1 to 12.
    int day = 1;

    /// From a count of days since 1 January 1970.
    static Date from_day_number(long days);
    long day_number() const;
    [[nodiscard]] Date plus_days(long days) const { return from_day_number(day_number() + days); }

    bool exists() const;
    int weekday() const;     ///< 1 for Monday to 7 for Sunday.
    int day_of_year() const; ///< 0 for 1 January.
    int days_in_month() const;
    std::string text() const; ///< "2026-12-24"

    auto operator<=>(const Date&) const = default;
};

/// What a wall clock shows.
struct Moment {
    Date date;
    int hour = 12;
    int minute = 0;

    std::string time_text() const; ///< "23:00"
    std::string text() const;      ///< "2026-12-24T23:00"

    auto operator<=>(const Moment&) const = default;
};

/// The years that Farlook takes.
constexpr int first_year = 1985;
constexpr int last_year = 2100;

/// What this machine's clock shows so many seconds after the start of 1970, UTC.
Moment local_time(std::int64_t seconds);
Moment local_now();

/// The games' own moon, which can be days away from the sky's: 0 is new and 4 full, up to 7.
int moon_phase(const Date& date);
bool is_new_moon(const Date& date);
bool is_full_moon(const Date& date);
bool is_friday_13th(const Date& date);

constexpr int night_starts = 22;
constexpr int night_ends = 6;
bool is_night(const Moment& moment);
/// The whole hour from 00:00.
bool is_midnight(const Moment& moment);

} // namespace farlook
