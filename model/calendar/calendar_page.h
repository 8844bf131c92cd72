#pragma once

#include "model/calendar/calendar.h"
#include "model/document/calendar_event.h"
#include "model/document/document.h"

namespace farlook {

/// When the game reads the calendar and the clock.
Phrase calendar_caveat(const Game& game);
/// What the occasion does, in one sentence; only its title for a game in which Farlook does not know that.
Phrase occasion_effect(const Game& game, Occasion occasion);

/// What is in force at that instant and what comes next, with the boundaries in the user's zone.
std::vector<doc::Block> present_blocks(const Calendar& calendar, const Zone& user_zone, Instant now);
doc::Table days_table(const std::vector<CalendarEntry>& days);
/// All of the above for some days, with the periods that touch them. Without `now`, it is the same on any day.
doc::Document calendar_page(const Calendar& calendar, const std::vector<CalendarEntry>& days, const Zone& user_zone,
                            std::optional<Instant> now);

/// The periods that touch those days, for a calendar program.
std::vector<CalendarEvent> calendar_events(const Calendar& calendar, const std::vector<CalendarEntry>& days,
                                           const Language& language);

} // namespace farlook
