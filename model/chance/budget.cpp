#include "model/chance/budget.h"

#include "model/chance/weight.h"
#include "model/text/errors.h"

namespace farlook {

void Budget::spend(long units) {
    if (cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed)) {
        throw Cancelled();
    }
    left_ -= units;
    if (left_ < 0) {
        throw OverBudget(tr("the exact answer needs more work than Farlook allows"));
    }
}

void Budget::spend_on(const Fraction& number) {
    spend(cost_of_reducing(number.length()));
}

} // namespace farlook
