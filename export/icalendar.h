#pragma once

#include "model/document/calendar_event.h"

#include <vector>

namespace farlook {

/// An iCalendar file (RFC 5545). Its times are in UTC, which calendar programs show in their user's zone.
std::string write_icalendar(const std::vector<CalendarEvent>& events, std::int64_t written_at);

} // namespace farlook
