#pragma once

#include "model/chance/budget.h"
#include "model/text/big_fraction.h"

namespace farlook {

/// Adds long fractions over their common denominator. Reducing after each term would be most of the work.
class LongSum {
public:
    void add(const Fraction& term, Budget& budget);
    Fraction total(Budget& budget) const;

private:
    mpz_class weight_;
    mpz_class out_of_ = 1;
};

} // namespace farlook
