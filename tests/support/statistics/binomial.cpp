#include "tests/support/statistics/binomial.h"
#include "model/text/big_fraction.h"

#include <cmath>

namespace farlook::test {
namespace {

/// Works for numbers far beyond a double's range.
double logarithm(const mpz_class& number) {
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
    return std::log(mantissa) + static_cast<double>(exponent) * std::log(2.0);
}

} // namespace

double binomial_tail(long count, long trials, const Fraction& chance) {
    if (chance <= 0 || chance >= 1) {
        return (chance == 0 || chance == 1) && count == trials * chance ? 1 : 0;
    }
    const double log_hit = logarithm(big_numerator(chance)) - logarithm(big_denominator(chance));
    const double log_miss =
        logarithm(big_denominator(chance) - big_numerator(chance)) - logarithm(big_denominator(chance));
    const long outwards = count > trials * chance ? 1 : -1;
    const auto all = static_cast<double>(trials);
    double tail = 0;
    for (long next = count; next >= 0 && next <= trials; next += outwards) {
        const auto hits = static_cast<double>(next);
        const double ways = std::lgamma(all + 1) - std::lgamma(hits + 1) - std::lgamma(all - hits + 1);
        const double term = std::exp(ways + hits * log_hit + (all - hits) * log_miss);
        tail += term;
        if (term <= tail * 1e-9) {
            break;
        }
    }
    return tail;
}

} // namespace farlook::test
