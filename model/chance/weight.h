#pragma once

#include "model/chance/budget.h"
#include "model/chance/distribution.h"
#include "model/text/big_fraction.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

/// The kinds of number that long computations add up. A whole number over a denominator that the caller keeps, and a
/// Ceiling, are never reduced to lowest terms on the way. A Fraction is, and so serves only for a few steps.
namespace farlook {

/// At least the true chance, and 0 only if that is 0: each operation rounds up.
class Ceiling {
public:
    Ceiling() = default;
    explicit Ceiling(const Fraction& chance)
        : value_(chance == 0 ? 0 : above(std::max(chance.approximately(), least))) {}

    Fraction fraction() const { return from_gmp(mpq_class(value_)); }

    friend bool is_zero(Ceiling weight) { return weight.value_ == 0; }
    friend void clear(Ceiling& weight) { weight.value_ = 0; }
    friend void add_product(Ceiling& sum, Ceiling left, Ceiling right) {
        if (const double product = left.value_ * right.value_; product != 0) {
            sum.value_ = above(sum.value_ + above(std::max(product, least)));
        }
    }

private:
    /// Keeps every product clear of underflow.
    static constexpr double least = 0x1p-200;

    static double above(double positive) { return std::bit_cast<double>(std::bit_cast<std::uint64_t>(positive) + 1); }

    double value_ = 0;
};

inline bool is_zero(const mpz_class& weight) {
    return sgn(weight) == 0;
}
inline void clear(mpz_class& weight) {
    weight = 0;
}
inline void add_product(mpz_class& sum, const mpz_class& left, const mpz_class& right) {
    mpz_addmul(sum.get_mpz_t(), left.get_mpz_t(), right.get_mpz_t());
}

inline bool is_zero(const Fraction& weight) {
    return weight.sign() == 0;
}
inline void add_product(Fraction& sum, const Fraction& left, const Fraction& right) {
    if (!is_zero(left) && !is_zero(right)) {
        sum += left * right;
    }
}

/// `out_of` is a multiple of the chance's denominator. Only a whole number has use for it.
template <class Weight>
Weight weight_of(const Fraction& chance, const mpz_class& out_of) {
    if constexpr (std::is_same_v<Weight, mpz_class>) {
        return big_numerator(chance) * (out_of / big_denominator(chance));
    } else {
        return Weight(chance);
    }
}

Fraction chance_of(const mpz_class& weight, const mpz_class& out_of, Budget& budget);
Fraction chance_of(Ceiling weight, const mpz_class& out_of, Budget& budget);

/// The budget's price for so many add_product() of numbers as long as these.
long cost_of_products(long count, const mpz_class& left, const mpz_class& right);
long cost_of_products(long count, Ceiling left, Ceiling right);
long cost_of_products(long count, const Fraction& left, const Fraction& right);
long cost_of_reducing(std::size_t words_in_denominator);

/// Makes the least common denominator of `out_of` and the chances.
void widen_to_hold(mpz_class& out_of, const Distribution<std::size_t>& chances);

/// Chances that sum to 1. The total of any set of them is within `error` of the truth.
template <class Value>
struct Bounded {
    Distribution<Value> chances;
    Fraction error;
};

/// The true chances sum to 1 and none is above its ceiling, so the ceilings' excess over 1 is all the error there is.
/// Taking it from the largest leaves every possible value possible.
template <class Value>
Bounded<Value> bounded_by_excess(Distribution<Value> ceilings) {
    Fraction excess = -1;
    for (const auto& entry : ceilings) {
        excess += entry.second;
    }
    const auto smaller = [](const auto& left, const auto& right) { return left.second < right.second; };
    std::max_element(ceilings.begin(), ceilings.end(), smaller)->second -= excess;
    return {std::move(ceilings), std::move(excess)};
}

} // namespace farlook
