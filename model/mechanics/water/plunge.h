#pragma once

#include "model/mechanics/fate.h"
#include "model/mechanics/water/site.h"
#include "model/mechanics/water/struggle.h"

namespace farlook {

/// Whether she stays over that water, and dry.
bool stays_above_water(const Character& her, const Site& site);
bool lives_in_water(const Character& her);
/// Throws Unsupported for a rider: what her steed does is not known.
void require_on_foot(const Character& her);

/// The most that water takes from an iron golem's hit points, and from their maximum. 0 in any other form.
int worst_rust_in_water(const Character& her);

struct Plunge {
    Site site;
    bool has_shore = true;
    std::optional<int> nutrition;
    /// Counting the slots that she drops can be costly.
    bool count_drops = false;
};

struct Plunged {
    enum class End : unsigned char { StayedAbove, SafeUnderwater, Teleported, CrawledOut, LifeSaved, Drowned };

    End end = End::StayedAbove;
    Struggle::Result struggle{.slots_dropped = 0};

    /// The word for its end, which its messages go with: "crawled-out".
    std::string_view event() const;
};

/// She steps or falls into deep water. Throws Unsupported where Farlook cannot tell.
Plunged fall_into_water(Dice& dice, const Character& her, const Plunge& plunge);

} // namespace farlook
