#pragma once

#include "model/text/fraction.h"

namespace farlook::test {

/// The chance of a count at least this far out, on its side of the mean. 0 if the count is impossible.
double binomial_tail(long count, long trials, const Fraction& chance);

} // namespace farlook::test
