#pragma once

#include <cstdint>
#include <string>

namespace farlook {

/// An entry for a calendar program. Times are seconds since the start of 1970, UTC.
struct CalendarEvent {
    std::string id; ///< The same for the same event, so that importing a file again makes no copies.
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::string summary;
    std::string description;
};

} // namespace farlook
