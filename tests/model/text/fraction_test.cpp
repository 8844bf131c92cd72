#include "model/text/big_fraction.h"
#include "tests/support/catch.h"

#include <limits>
#include <random>
#include <stdexcept>
#include <vector>

namespace farlook {
namespace {

/// Of every length up to two words, and around the largest that one word holds.
std::vector<mpq_class> sample_rationals() {
    std::mt19937_64 random(7); // NOLINT(bugprone-random-generator-seed): the sample is to be the same each time.
    const mpz_class largest = std::numeric_limits<long>::max();
    std::vector<mpz_class> wholes{1, 2, 6, 720, largest - 1, largest, largest + 1, largest + 2, largest * largest};
    for (unsigned bits = 4; bits < 64; bits += 7) {
        wholes.emplace_back(mpz_class(static_cast<unsigned long>(random() >> (64 - bits))) * 6 + 6);
    }
    std::vector<mpq_class> sample{0};
    for (const mpz_class& whole : wholes) {
        const mpz_class& other = wholes[random() % wholes.size()];
        for (mpq_class value : {mpq_class(whole), mpq_class(-whole), mpq_class(1, whole), mpq_class(whole, other),
                                mpq_class(-other, whole)}) {
            value.canonicalize();
            sample.push_back(value);
        }
    }
    return sample;
}

TEST_CASE("fractions agree with GMP on both sides of an overflow") {
    const std::vector<mpq_class> sample = sample_rationals();
    std::vector<std::string> wrong;
    for (const mpq_class& one : sample) {
        for (const mpq_class& other : sample) {
            const Fraction left = from_gmp(one);
            const Fraction right = from_gmp(other);
            // Equality with a fresh conversion shows that a result which fits has left GMP again.
            const auto is = [](const Fraction& found, const mpq_class& expected) {
                return fraction_text(found) == expected.get_str() && found == from_gmp(expected);
            };
            Fraction changed = left;
            changed += right;
            changed *= right;
            changed -= left;
            if (!is(left + right, one + other) || !is(left - right, one - other) || !is(left * right, one * other) ||
                (other != 0 && !is(left / right, one / other)) || (left < right) != (one < other) ||
                (left == right) != (one == other) || !is(changed, (one + other) * other - one) ||
                !is(left.whole_part(), mpz_class(one)) || !is(left.numerator() / left.denominator(), one)) {
                wrong.push_back(one.get_str() + " and " + other.get_str());
            }
        }
    }
    CAPTURE(wrong);
    CHECK(wrong.empty());
}

TEST_CASE("a fraction is made in lowest terms, whatever the signs") {
    constexpr long lowest = std::numeric_limits<long>::min();
    CHECK(fraction_text(fraction(2, -94)) == "-1/47");
    CHECK(fraction_text(fraction(0, -5)) == "0");
    CHECK(fraction(lowest, lowest) == 1);
    CHECK(fraction_text(-Fraction(lowest)) == std::to_string(lowest).substr(1));
    CHECK_THROWS_AS(fraction(1, 0), std::domain_error);
}

} // namespace
} // namespace farlook
