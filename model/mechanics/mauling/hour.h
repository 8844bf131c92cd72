#pragma once

namespace farlook {

/// What the clock and the calendar do to a monster's attacks.
struct Hour {
    bool night = false;
    bool midnight = false;
    bool new_moon = false;
};

} // namespace farlook
