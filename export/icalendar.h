#pragma once

#include "model/document/calendar_event.h"

#include <vector>

namespace farlook {

/// An iCalendar file (RFC 5545). Its times are in UTC, which calendar programs show in their user's zone.
/// Each event is stamped with its own start, so that the same events always give the same bytes.
std::string write_icalendar(const std::vector<CalendarEvent>& events);

} // namespace farlook
