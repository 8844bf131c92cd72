#include "model/calendar/zone.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <date/tz.h>

#include <algorithm>
#include <ctime>

namespace farlook {
namespace {

constexpr Instant seconds_in_a_day = 86'400;

Instant read_as_utc(const Moment& moment) {
    return moment.date.day_number() * seconds_in_a_day + (moment.hour * Instant{60} + moment.minute) * 60;
}

Moment moment_in_utc(Instant instant) {
    const auto minutes = static_cast<int>(instant % seconds_in_a_day / 60);
    return {Date::from_day_number(instant / seconds_in_a_day), minutes / 60, minutes % 60};
}

date::sys_info zone_period(const date::time_zone& rules, Instant instant) {
    return rules.get_info(date::sys_seconds(std::chrono::seconds(instant)));
}

/// The library reads only the changes that a zone's file lists, and for a yearly rule those stop with 2037. Such
/// rules go by month and weekday, so a later year has the changes of a listed year whose weekdays fall alike.
Instant within_listed_years(const date::time_zone& rules, Instant instant) {
    constexpr int last_listed_year = 2037;
    const Date day = moment_in_utc(instant).date;
    if (day.year <= last_listed_year) {
        return instant;
    }
    const Instant next_change = zone_period(rules, read_as_utc({{2039, 1, 1}})).end.time_since_epoch().count();
    if (next_change < read_as_utc({{last_year, 12, 31}})) {
        return instant;
    }
    const Date anchor{day.year, day.month, 1};
    Date twin{last_listed_year, day.month, 1};
    while (twin.weekday() != anchor.weekday()) {
        --twin.year;
    }
    return instant - (anchor.day_number() - twin.day_number()) * seconds_in_a_day;
}

[[noreturn]] void refuse_zone(std::string_view typed, const std::vector<std::string>& names) {
    // People often type only the city, so that is compared if the text has no region.
    const bool has_region = typed.find('/') != std::string_view::npos;
    std::vector<std::string> spellings;
    spellings.reserve(names.size());
    for (const std::string& name : names) {
        spellings.push_back(has_region ? name : name.substr(name.rfind('/') + 1));
    }
    const std::string best = nearest(replaced(trimmed(typed), " ", "_"), spellings);
    const auto found = std::find(spellings.begin(), spellings.end(), best);
    throw BadInput(
        unknown_name(tr("time zone"), typed,
                     found == spellings.end() ? names : std::vector{*(names.begin() + (found - spellings.begin()))}));
}

} // namespace

Instant current_instant() {
    return std::time(nullptr);
}

Zone::Zone(std::string_view name) {
    const std::string wanted = replaced(trimmed(name), " ", "_");
    if (same_ignoring_case(wanted, "local")) {
        return;
    }
    if (same_ignoring_case(wanted, "UTC")) {
        name_ = "UTC";
        return;
    }
    const std::vector<std::string> known = names();
    const auto found = std::find_if(known.begin(), known.end(),
                                    [&](const std::string& each) { return same_ignoring_case(each, wanted); });
    if (found == known.end()) {
        refuse_zone(name, known);
    }
    name_ = *found;
    rules_ = date::locate_zone(name_);
}

std::vector<std::string> Zone::names() {
    std::vector<std::string> names{"local", "UTC"};
    for (const date::time_zone& zone : date::get_tzdb().zones) {
        // The database's folder also holds files that are no zones; their names are in lower case.
        if (zone.name() != "UTC" && zone.name().front() >= 'A' && zone.name().front() <= 'Z') {
            names.push_back(zone.name());
        }
    }
    return names;
}

Instant Zone::offset(Instant instant) const {
    if (rules_ != nullptr) {
        return zone_period(*rules_, within_listed_years(*rules_, instant)).offset.count();
    }
    // The C library is asked for the local zone, since it alone obeys the TZ variable.
    return is_local() ? read_as_utc(local_time(instant)) - (instant - instant % 60) : 0;
}

Moment Zone::moment(Instant instant) const {
    return moment_in_utc(instant + offset(instant));
}

Instant Zone::first_instant(const Moment& moment) const {
    const Instant shown = read_as_utc(moment);
    const Instant by_old_offset = shown - offset(shown - seconds_in_a_day);
    const Instant by_new_offset = shown - offset(shown + seconds_in_a_day);
    const Instant earlier = std::min(by_old_offset, by_new_offset);
    return earlier + offset(earlier) >= shown ? earlier : std::max(by_old_offset, by_new_offset);
}

std::string Zone::text(Instant instant) const {
    const Instant east = offset(instant);
    return moment(instant).text() + (east < 0 ? '-' : '+') + moment_in_utc(east < 0 ? -east : east).time_text();
}

} // namespace farlook
