#include "model/chance/weight.h"

namespace farlook {

Fraction chance_of(const mpz_class& weight, const mpz_class& out_of, Budget& budget) {
    budget.spend(cost_of_reducing(mpz_size(out_of.get_mpz_t())));
    return big_fraction(weight, out_of);
}

Fraction chance_of(Ceiling weight, const mpz_class& /*out_of*/, Budget& budget) {
    Fraction chance = weight.fraction();
    budget.spend_on(chance);
    return chance;
}

long cost_of_products(long count, const mpz_class& left, const mpz_class& right) {
    return count * (1 + static_cast<long>(mpz_size(left.get_mpz_t()) * mpz_size(right.get_mpz_t()) / 16));
}

long cost_of_products(long count, Ceiling /*left*/, Ceiling /*right*/) {
    return 1 + count / 10;
}

long cost_of_products(long count, const Fraction& left, const Fraction& right) {
    return count * (cost_of_reducing(left.length()) + cost_of_reducing(right.length()));
}

long cost_of_reducing(std::size_t words_in_denominator) {
    const auto limbs = static_cast<long>(words_in_denominator);
    return 12 * limbs + limbs * limbs / 8;
}

void widen_to_hold(mpz_class& out_of, const Distribution<std::size_t>& chances) {
    for (const auto& entry : chances) {
        const mpz_class denominator = big_denominator(entry.second);
        if (mpz_divisible_p(out_of.get_mpz_t(), denominator.get_mpz_t()) == 0) {
            out_of = lcm(out_of, denominator);
        }
    }
}

} // namespace farlook
