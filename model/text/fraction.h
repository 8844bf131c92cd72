#pragma once

#include <gmpxx.h>

#include <string>

namespace farlook {

/// Always in lowest terms: make one with fraction(), never with mpq_class's two-argument constructor.
using Fraction = mpq_class;

Fraction fraction(long numerator, long denominator);
Fraction power(const Fraction& base, unsigned long exponent);

/// "0", "1", "9/10".
std::string fraction_text(const Fraction& value);
/// Whether the fraction is short enough to be worth a reader's while.
bool is_readable(const Fraction& value);
/// "75%", "3.33%", "<0.0001%", ">99.9999%". Only 0 gives "0%" and only 1 gives "100%".
std::string percent_text(const Fraction& chance, char decimal_point = '.');
/// "3/4 (75%)"; the percentage alone for 0, 1 and fractions that are not readable.
std::string chance_text(const Fraction& chance, char decimal_point = '.');
/// Rounded to at most that many places, without trailing zeros: "2.5".
std::string decimal_text(const Fraction& value, unsigned places = 2, char decimal_point = '.');

} // namespace farlook
