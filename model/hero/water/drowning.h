#pragma once

#include "model/hero/water/belongings.h"
#include "model/hero/water/outlook.h"
#include "model/hero/water/range.h"
#include "model/rules/water/site.h"

#include <map>

namespace farlook {

/// The chance of each possible event of enter-water, with all that is unknown settled one way and the other.
struct DrowningOdds {
    std::map<std::string_view, Fraction> worst;
    std::map<std::string_view, Fraction> best;
    std::vector<std::string> citation_keys;
    Phrase unknown; ///< Why there are no odds, if there are none.

    Range of_drowning() const;
};

DrowningOdds drowning_odds(const Extremes& extremes, const Site& site, bool has_shore);

} // namespace farlook
