#include "model/game/clock.h"

#include <chrono>
#include <ctime>
#include <mutex>

namespace farlook {
namespace {

std::chrono::year_month_day civil_date(const Date& date) {
    return {std::chrono::year(date.year), std::chrono::month(static_cast<unsigned>(date.month)),
            std::chrono::day(static_cast<unsigned>(date.day))};
}

std::string two_clock_digits(int number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace

Date Date::from_day_number(long days) {
    const std::chrono::year_month_day civil{std::chrono::sys_days(std::chrono::days(days))};
    return {static_cast<int>(civil.year()), static_cast<int>(static_cast<unsigned>(civil.month())),
            static_cast<int>(static_cast<unsigned>(civil.day()))};
}

long Date::day_number() const {
    return std::chrono::sys_days(civil_date(*this)).time_since_epoch().count();
}

bool Date::exists() const {
    return month >= 1 && month <= 12 && day >= 1 && day <= days_in_month();
}

int Date::weekday() const {
    return static_cast<int>(std::chrono::weekday(std::chrono::sys_days(civil_date(*this))).iso_encoding());
}

int Date::day_of_year() const {
    return static_cast<int>(day_number() - Date{year, 1, 1}.day_number());
}

int Date::days_in_month() const {
    const std::chrono::year_month_day civil = civil_date(*this);
    return static_cast<int>(static_cast<unsigned>((civil.year() / civil.month() / std::chrono::last).day()));
}

std::string Date::text() const {
    return std::to_string(year) + '-' + two_clock_digits(month) + '-' + two_clock_digits(day);
}

std::string Moment::time_text() const {
    return two_clock_digits(hour) + ':' + two_clock_digits(minute);
}

std::string Moment::text() const {
    return date.text() + 'T' + time_text();
}

Moment local_time(std::int64_t seconds) {
    // std::localtime answers in a buffer that all threads share.
    static std::mutex buffer_in_use;
    const std::scoped_lock lock(buffer_in_use);
    const std::time_t instant = seconds;
    const std::tm local = *std::localtime(&instant);
    return {{local.tm_year + 1900, local.tm_mon + 1, local.tm_mday}, local.tm_hour, local.tm_min};
}

Moment local_now() {
    return local_time(std::time(nullptr));
}

int moon_phase(const Date& date) {
    // The moon's age on 1 January comes from the year's place in the 19-year cycle, as in the reckoning of Easter.
    const int golden_number = (date.year - 1900) % 19 + 1;
    int age_at_new_year = (11 * golden_number + 18) % 30;
    if (age_at_new_year == 24 || (age_at_new_year == 25 && golden_number > 11)) {
        ++age_at_new_year;
    }
    // In sixths of a day a month is 177 long and a phase 22; each phase is centred on its day.
    constexpr int month_length = 177;
    constexpr int phase_length = 22;
    const int age = (6 * (date.day_of_year() + age_at_new_year) + phase_length / 2) % month_length;
    return age / phase_length % 8;
}

bool is_new_moon(const Date& date) {
    return moon_phase(date) == 0;
}

bool is_full_moon(const Date& date) {
    return moon_phase(date) == 4;
}

bool is_friday_13th(const Date& date) {
    return date.day == 13 && date.weekday() == 5;
}

bool is_night(const Moment& moment) {
    return moment.hour >= night_starts || moment.hour < night_ends;
}

bool is_midnight(const Moment& moment) {
    return moment.hour == 0;
}

} // namespace farlook
