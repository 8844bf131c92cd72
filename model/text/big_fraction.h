#pragma once

#include "model/text/fraction.h"

#include <gmpxx.h>

/// For the few computations that count in whole numbers of any size. GMP's header is slow to compile.
namespace farlook {

Fraction from_gmp(mpq_class in_lowest_terms);
mpq_class to_gmp(const Fraction& value);

Fraction big_fraction(const mpz_class& numerator, const mpz_class& denominator);
mpz_class big_numerator(const Fraction& value);
mpz_class big_denominator(const Fraction& value);
/// Both at once, into numbers that may have the room already.
void split(const Fraction& value, mpz_class& numerator, mpz_class& denominator);

} // namespace farlook
