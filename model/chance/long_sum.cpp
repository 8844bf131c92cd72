#include "model/chance/long_sum.h"

#include "model/chance/weight.h"

namespace farlook {

void LongSum::add(const Fraction& term, Budget& budget) {
    budget.spend_on(term);
    // Allocating these anew would cost more than the arithmetic.
    thread_local mpz_class numerator;
    thread_local mpz_class denominator;
    thread_local mpz_class scale;
    thread_local mpz_class rest;
    split(term, numerator, denominator);
    mpz_tdiv_qr(scale.get_mpz_t(), rest.get_mpz_t(), out_of_.get_mpz_t(), denominator.get_mpz_t());
    if (rest != 0) {
        const mpz_class lacking = denominator / gcd(rest, denominator);
        weight_ *= lacking;
        out_of_ *= lacking;
        scale = out_of_ / denominator;
    }
    add_product(weight_, numerator, scale);
}

Fraction LongSum::total(Budget& budget) const {
    return chance_of(weight_, out_of_, budget);
}

} // namespace farlook
