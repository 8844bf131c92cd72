#pragma once

#include "model/mechanics/fate.h"

#include <array>

namespace farlook {

/// What has happened to her body: her Fate, and the changes that outlast the wound. Equal ones merge.
struct Health {
    explicit Health(const Character& her) : fate(her) {}
    explicit Health(const Fate& so_far) : fate(so_far) {}

    Fate fate;
    std::array<int, all_attributes.size()> changes{}; ///< To her own attributes; Strength in steps.
    int maximum_lost = 0;                             ///< Of her maximum hit points, or her form's.
    int levels_lost = 0;

    int change(Attribute attribute) const { return changes[static_cast<std::size_t>(attribute)]; }
    Phrase describe() const { return fate.describe(); }
    auto operator<=>(const Health&) const = default;
};

int maximum_hit_points(const Character& her, const Health& health);
/// Her present hit points fall with it, if they would be above it.
void set_maximum_hit_points(const Character& her, Health& health, int maximum);

/// As the status line would now show it.
int attribute_now(const Character& her, const Health& health, Attribute attribute);
/// The most that her own attribute can be raised to.
int attribute_limit(const Character& her, Attribute attribute);
/// Raises or lowers her own attribute, within its limits, unless sustain ability or a dunce cap holds it. Says whether
/// the game counts that as a change, which after 3.4.3 takes a change on the status line.
bool change_attribute(const Character& her, Health& health, Attribute attribute, int by);
/// Whether losing so many points of Strength would cost her hit points.
bool is_frail(const Character& her, int points);
/// Each point that would take her Strength below 3 costs hit points instead, even with sustain ability.
void lose_strength(Dice& dice, const Character& her, Health& health, int points);

} // namespace farlook
