#pragma once

#include "model/mechanics/religion/prayer_timeout.h"
#include "model/mechanics/religion/troubles.h"
#include "model/mechanics/religion/wrath.h"

namespace farlook {

struct Prayer {
    Alignment god = Alignment::None; ///< The altar's, or else her own.
    Need need = Need::None;
    int altar_favor = 0; ///< 1 on an altar, and 2 on a temple's.
    bool in_gehennom = false;
    bool barred = false;
    /// Without it, a barred prayer counts as too soon, and any other goes by what enlightenment told her.
    std::optional<PrayerWait> wait;
};

struct PrayerResult {
    enum class End : unsigned char { Unanswered, Rebuked, TooSoon, Accepted, Helped };

    Punishment punishment;
    End end = End::Unanswered;
};

/// Why no wait would do; empty if some would.
Phrase bar_to_prayer(const Character& her, Alignment god, bool in_gehennom);
PrayerResult say_prayer(Dice& dice, const Character& her, const Prayer& prayer);

} // namespace farlook
