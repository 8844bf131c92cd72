#pragma once

#include "model/question/answer.h"

namespace farlook {

struct Spread {
    Fraction mean; ///< Among the outcomes that have the value.
    long lowest = 0;
    long highest = 0;
    Fraction chance_of_existing;
};

/// Nothing if the value never exists or is not a number.
std::optional<Spread> spread_of(const Distribution<Amount>& value);
/// "damage: mean 3.5, from 1 to 6"; nothing unless it is a number that can vary.
std::optional<Phrase> value_summary(const Quantity& quantity, const Distribution<Amount>& value);

} // namespace farlook
