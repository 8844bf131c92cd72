#include "model/mechanics/religion/prayer_timeout.h"

#include "model/mechanics/rolls.h"

#include <algorithm>
#include <mutex>

namespace farlook::setting {
constexpr Setting<bool> late_prayers_wait_longer{"pray/timeout-grows-late-in-the-game"};
} // namespace farlook::setting

namespace farlook {
namespace {

using Change = TimeoutChange::Kind;

constexpr int typical_prayer_timeout = 350;
constexpr int typical_timeout_of_an_honor = 1000;

/// Her crown and her triumph over the Wizard of Yendor each lengthen the timeout.
int honors_of(const Character& her) {
    return (her.crowned() ? 1 : 0) + (her.demigod() ? 1 : 0);
}

/// What the turn of her last prayer added.
long lateness(const Character& her, const PrayerWait& wait) {
    const long past = long{her.turn().value_or(0)} - wait.turns - 100'000;
    return past > 0 && her.game()[setting::late_prayers_wait_longer] ? past / 100 : 0;
}

/// The running totals are kept, since a search for a safe wait asks many times.
Fraction long_tailed_at_most(int typical, long turns, int experience_level) {
    static std::mutex guard;
    static std::map<const Distribution<int>*, Distribution<long>> known;
    const Distribution<int>& timeouts = long_tailed(typical, experience_level);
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

/// Follows the timeout through the changes of a wait.
class TimeoutHistory {
public:
    TimeoutHistory(const Character& her, const PrayerWait& wait) : her_(her), wait_(wait) {}

    /// The chance that it is at most `limit` on that turn of the wait, after so many of the changes.
    Fraction at_most(std::size_t changes, long turn, long limit) {
        const long then = limit + std::max(turn - (changes == 0 ? 0 : wait_.changes[changes - 1].turn), 0L);
        const auto found = known_.find({changes, then});
        return found != known_.end() ? found->second : (known_[{changes, then}] = straight_after(changes, then));
    }

private:
    Fraction after_prayer(long limit) const {
        limit -= lateness(her_, wait_);
        const long honors = honors_of(her_);
        if (honors == 0) {
            return long_tailed_at_most(typical_prayer_timeout, limit, her_.level());
        }
        Fraction sum;
        for (const auto& [added, chance] : long_tailed(typical_timeout_of_an_honor, her_.level())) {
            if (honors * added > limit) {
                break;
            }
            sum += chance * long_tailed_at_most(typical_prayer_timeout, limit - honors * added, her_.level());
        }
        return sum;
    }

    Fraction straight_after(std::size_t changes, long limit) {
        if (changes == 0) {
            return wait_.since_start ? Fraction(starting_prayer_timeout <= limit ? 1 : 0) : after_prayer(limit);
        }
        const TimeoutChange& change = wait_.changes[changes - 1];
        const auto before = [&](long most) { return at_most(changes - 1, change.turn, most); };
        switch (change.kind) {
        case Change::Wish: {
            Fraction sum;
            for (long added = 50; added <= std::min(limit, 149L); ++added) {
                sum += before(limit - added);
            }
            return sum / 100;
        }
        case Change::Shortened: {
            // If it should have been over, she has prayed without noting it.
            const Fraction over = before(0);
            return over == 1 ? after_prayer(limit) : Fraction((before(limit) - over) / (1 - over));
        }
        case Change::Gift: {
            const int others = std::max(static_cast<int>(her_.artifacts().size()) - 1, 0);
            return long_tailed_at_most(300 + 50 * others, limit, her_.level());
        }
        case Change::Ended:
            break;
        }
        return 1;
    }

    const Character& her_;
    const PrayerWait& wait_;
    std::map<std::pair<std::size_t, long>, Fraction> known_;
};

void explain_last_prayer(Dice& dice, const Character& her, const PrayerWait& wait) {
    dice.assume(her.turn() || !her.game()[setting::late_prayers_wait_longer]
                    ? tr("The last prayer succeeded.")
                    : tr("The last prayer succeeded, and came before turn 100,000."));
    if (!her.crowned()) {
        dice.assume(tr("You have not been crowned."));
    }
    dice.assume(her.demigod()
                    ? tr("You had killed the Wizard of Yendor when you last prayed.")
                    : tr("You had not killed the Wizard of Yendor, or done the invocation, when you last prayed."));
    if (honors_of(her) > 0) {
        dice.note({tr("A crown and the Wizard's death each add about 1,000 turns to the timeout"), "pray/honors"});
    }
    if (const long added = lateness(her, wait); added > 0) {
        dice.note({tr("So late in the game, the timeout is longer by %1").arg(added), "pray/late"});
    }
}

bool sets_timeout_anew(const TimeoutChange& change) {
    return change.kind == Change::Ended || change.kind == Change::Gift;
}

} // namespace

std::optional<PrayerWait> known_prayer_wait(const Character& her) {
    if (!her.turn()) {
        return std::nullopt;
    }
    std::vector<TimeoutChange> changes = her.timeout_changes();
    const auto anew = std::find_if(changes.rbegin(), changes.rend(), sets_timeout_anew);
    const bool is_set_anew = anew != changes.rend();
    if (is_set_anew) {
        changes.erase(changes.begin(), std::prev(anew.base()));
    }
    // Major trouble lets a first prayer succeed from turn 101, and then the timeout is anew.
    constexpr int most_tolerated = 200;
    const bool too_early_for_any = *her.turn() - 1 + most_tolerated < starting_prayer_timeout;
    if (!her.last_prayer() && !too_early_for_any && !is_set_anew) {
        return std::nullopt;
    }
    const int beginning = is_set_anew ? changes.front().turn : std::max(her.last_prayer().value_or(0), 1);
    for (TimeoutChange& change : changes) {
        change.turn -= beginning;
    }
    return PrayerWait{std::max(*her.turn() - beginning, 0), !is_set_anew && her.last_prayer().value_or(0) == 0,
                      std::move(changes)};
}

Fraction prayer_timeout_at_most(const Character& her, const PrayerWait& wait, int limit) {
    return TimeoutHistory(her, wait).at_most(wait.changes.size(), wait.turns, limit);
}

void explain_prayer_wait(Dice& dice, const Character& her, const PrayerWait& wait) {
    dice.note({tr("The timeout falls by 1 each turn"), "pray/countdown"});
    if (wait.since_start) {
        dice.note({tr("The timeout starts at %1").arg(starting_prayer_timeout), "pray/start"});
    } else if (wait.changes.empty() || !sets_timeout_anew(wait.changes.front())) {
        explain_last_prayer(dice, her, wait);
    }
    dice.assume(wait.changes.empty()
                    ? tr("No wish or sacrifice has changed the prayer timeout.")
                    : tr("Only the wishes and sacrifices in your notebook have changed the prayer timeout."));
    for (const TimeoutChange& change : wait.changes) {
        switch (change.kind) {
        case Change::Wish:
            dice.note({tr("A wish added 50 to 149 to the timeout"), "pray/wish"});
            break;
        case Change::Shortened:
            dice.note({tr("A hopeful feeling showed that the timeout was not over"), "pray/hopeful"});
            dice.assume(tr("The sacrifice that gave a hopeful feeling took next to nothing off the timeout."));
            break;
        case Change::Ended:
            dice.note({tr("A sacrifice showed that the timeout was 0"), "pray/reconciled"});
            break;
        case Change::Gift:
            dice.note({tr("Your god's gift set the timeout anew"), "pray/gift"});
            dice.assume(tr("The game has made no artifact but those that you carry."));
            break;
        }
    }
}

} // namespace farlook
