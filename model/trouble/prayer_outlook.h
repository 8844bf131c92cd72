#pragma once

#include "model/hero/water/range.h"
#include "model/mechanics/religion/troubles.h"
#include "model/question/answer.h"

namespace farlook::trouble {

/// What praying would do for a hero now.
struct PrayerOutlook {
    std::vector<Trouble> troubles; ///< The worst first.
    /// That her worst trouble is fixed, or with none, that a major one would be. Empty if it cannot be told.
    std::optional<Range> chance;
    Phrase obstacle;              ///< Why it cannot be told, or why no wait would help.
    Phrase worst_case;            ///< What her unknown items are when the chance is least, if they matter.
    std::optional<int> safe_turn; ///< When the least chance reaches 95%, if that is still to come.
    Phrase if_major;              ///< What prayer would do for a major trouble, if hers are all minor.
    /// What is not known and matters. The keys are those of `hero_field`.
    std::vector<Supposition> unknowns;
};

/// Throws BadInput if she is no hero of that game, or Cancelled.
PrayerOutlook prayer_outlook(const Game& game, const std::shared_ptr<const Hero>& hero,
                             const std::atomic<bool>* cancelled = nullptr);

/// "Prayer would fix it: 62%, and 95% from turn 5120."
Phrase prayer_sentence(const PrayerOutlook& outlook);

/// "62.5%" or "0% to 99.4%"
Phrase percent_range(const Range& chance);

} // namespace farlook::trouble
