#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

constexpr int starting_prayer_timeout = 300;

/// How long the prayer timeout has been counting down.
struct PrayerWait {
    int turns = 0;
    bool since_start = false; ///< Or else since a prayer that succeeded.
    /// What happened meanwhile. Their turns count from the beginning of the wait.
    std::vector<TimeoutChange> changes;
};

/// From her last prayer, her wishes and sacrifices, and the turn. Before her first prayer can have succeeded, the turn
/// is enough.
std::optional<PrayerWait> known_prayer_wait(const Character& her);

/// The chance that her prayer timeout is now no more than this.
Fraction prayer_timeout_at_most(const Character& her, const PrayerWait& wait, int limit);

/// Cites and explains that chance.
void explain_prayer_wait(Dice& dice, const Character& her, const PrayerWait& wait);

} // namespace farlook
