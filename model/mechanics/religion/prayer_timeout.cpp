#include "model/mechanics/religion/prayer_timeout.h"

#include "model/mechanics/rolls.h"

#include <mutex>

namespace farlook {
namespace {

constexpr int typical_prayer_timeout = 350;

/// The running totals are kept, since a search for a safe wait asks many times.
Fraction set_by_prayer_to_at_most(long turns, int experience_level) {
    static std::mutex guard;
    static std::map<const Distribution<int>*, Distribution<long>> known;
    const Distribution<int>& timeouts = long_tailed(typical_prayer_timeout, experience_level);
    const std::scoped_lock lock(guard);
    Distribution<long>& totals = known[&timeouts];
    if (totals.empty()) {
        Fraction total;
        for (const auto& [timeout, chance] : timeouts) {
            totals.emplace_hint(totals.end(), timeout, total += chance);
        }
    }
    const auto above = totals.upper_bound(turns);
    return above == totals.begin() ? Fraction() : std::prev(above)->second;
}

} // namespace

std::optional<PrayerWait> known_prayer_wait(const Character& her) {
    if (!her.turn()) {
        return std::nullopt;
    }
    const int since_start = *her.turn() - 1;
    if (her.last_prayer().value_or(0) > 0) {
        return PrayerWait{std::max(*her.turn() - *her.last_prayer(), 0)};
    }
    // Major trouble lets a first prayer succeed from turn 101, and then the timeout is anew.
    constexpr int most_tolerated = 200;
    const bool too_early_for_any = since_start + most_tolerated < starting_prayer_timeout;
    return her.last_prayer() || too_early_for_any ? std::optional(PrayerWait{since_start, true}) : std::nullopt;
}

Fraction prayer_timeout_at_most(const Character& her, const PrayerWait& wait, int limit) {
    const long longest = long{wait.turns} + limit;
    if (wait.since_start) {
        return starting_prayer_timeout <= longest ? 1 : 0;
    }
    return set_by_prayer_to_at_most(longest, her.level());
}

void explain_prayer_wait(Dice& dice, const PrayerWait& wait) {
    dice.note({tr("The timeout falls by 1 each turn"), "pray/countdown"});
    if (wait.since_start) {
        dice.note({tr("The timeout starts at %1").arg(starting_prayer_timeout), "pray/start"});
    } else {
        dice.assume(tr("The last prayer succeeded, brought no special favor and came before turn 100,000."));
        dice.assume(tr("You have not been crowned, killed the Wizard of Yendor or done the invocation."));
    }
    dice.assume(tr("No wish or sacrifice has changed the prayer timeout."));
}

} // namespace farlook
