#pragma once

#include "model/calendar/zone.h"
#include "model/game/game.h"
#include "model/text/phrase.h"

#include <optional>
#include <vector>

namespace farlook {

enum class Occasion { FullMoon, NewMoon, Friday13th, Night, Midnight };

/// "full-moon": its event in the start-game scenario.
std::string_view occasion_key(Occasion occasion);
Phrase occasion_title(Occasion occasion);
/// "new", "waxing crescent" and so on, for the phases 0 to 7.
Phrase moon_phase_title(int phase);

/// What the clock means for a game that is started at one moment.
struct CalendarEntry {
    Moment moment;
    int moon_phase = 0;
    int base_luck = 0;
    std::vector<Occasion> occasions;
    std::vector<std::string> greetings;
    std::vector<Source> sources;
    std::vector<std::string> holidays;

    bool has(Occasion occasion) const;
};

/// One unbroken stretch of an occasion.
struct Period {
    Occasion occasion = Occasion::FullMoon;
    Date first_date; ///< On the game's machine.
    Date last_date;
    Instant start = 0;
    Instant end = 0; ///< The first instant after it.
};

/// One unbroken stretch of a variant's holiday.
struct HolidayPeriod {
    std::string name;
    Instant start = 0;
    Instant end = 0; ///< The first instant after it.
};

/// One game's calendar on a machine in one zone. Every entry is an answer of that game's start-game rule, so all of
/// these throw Unsupported for a game without one, and BadInput for a date outside the years that Farlook takes.
class Calendar {
public:
    /// The game must outlive the calendar.
    Calendar(const Game& game, Zone machine_zone) : game_(&game), zone_(std::move(machine_zone)) {}

    const Game& game() const { return *game_; }
    const Zone& zone() const { return zone_; }

    CalendarEntry at(Instant instant) const { return entry(zone_.moment(instant)); }
    /// Each as at noon.
    std::vector<CalendarEntry> days(const Date& first, long count) const;
    /// The full moons, new moons and Fridays the 13th that touch those days, whole and in order.
    std::vector<Period> periods(const std::vector<CalendarEntry>& days) const;
    /// The holidays that touch those days, whole and in order.
    std::vector<HolidayPeriod> holidays(const std::vector<CalendarEntry>& days) const;
    /// For each occasion, the period in force at that instant, if any, and the next one; in order of their starts.
    std::vector<Period> upcoming(Instant now) const;

private:
    CalendarEntry entry(const Moment& moment) const;
    bool holds(Occasion occasion, const Moment& moment) const;
    Period period_around(Occasion occasion, const Moment& inside) const;
    std::optional<Period> first_period_from(Occasion occasion, Moment moment) const;

    const Game* game_;
    Zone zone_;
};

} // namespace farlook
