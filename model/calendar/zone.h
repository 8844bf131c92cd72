#pragma once

#include "model/game/clock.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace date {
class time_zone;
}

namespace farlook {

/// Seconds since the start of 1970, UTC.
using Instant = std::int64_t;

Instant current_instant();

/// A time zone from the system's database, which is read only when a zone other than "local" or "UTC" is named.
class Zone {
public:
    /// This machine's zone.
    Zone() = default;
    /// "local", "UTC" or an IANA name, in any letter case. Throws BadInput with the nearest.
    explicit Zone(std::string_view name);

    /// "local", "UTC", and then the IANA names in order.
    static std::vector<std::string> names();

    const std::string& name() const { return name_; }
    bool is_local() const { return name_ == "local"; }

    Moment moment(Instant instant) const;
    /// When the clock first shows that time, or jumps over it.
    Instant first_instant(const Moment& moment) const;
    /// "2026-12-24T23:00+01:00"
    std::string text(Instant instant) const;

private:
    /// Seconds east of Greenwich.
    Instant offset(Instant instant) const;

    std::string name_ = "local";
    const date::time_zone* rules_ = nullptr;
};

} // namespace farlook
