#include "model/chance/budget.h"

#include "model/text/errors.h"

namespace farlook {

void Budget::spend(long units) {
    if (cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed)) {
        throw Cancelled();
    }
    left_ -= units;
    if (left_ < 0) {
        throw OverBudget("the exact answer needs more work than Farlook allows");
    }
}

void Budget::spend_on(const Fraction& number) {
    const auto limbs = static_cast<long>(mpz_size(number.get_den_mpz_t()));
    spend(12 * limbs + limbs * limbs / 8);
}

} // namespace farlook
