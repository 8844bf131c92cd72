#pragma once

#include "model/text/fraction.h"

#include <map>

namespace farlook {

/// Each possible value with its exact chance.
template <class Value>
using Distribution = std::map<Value, Fraction>;

/// The total of `count` dice, each showing 1 to `sides`.
Distribution<int> dice_total(int count, int sides);

/// The sum of two independent numbers.
Distribution<int> convolve(const Distribution<int>& left, const Distribution<int>& right);

} // namespace farlook
