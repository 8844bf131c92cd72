#pragma once

#include "model/chance/budget.h"

namespace farlook {

/// What `rounded` gives, unless it may not be used or took so little work that `exact` takes only some milliseconds.
template <class Rounded, class Exact>
auto exact_if_cheap(bool may_round, const Budget& budget, const Rounded& rounded, const Exact& exact) {
    if (may_round) {
        constexpr long little_work = 4'000;
        const long before = budget.left();
        auto odds = rounded();
        if (before - budget.left() > little_work) {
            return odds;
        }
    }
    return exact();
}

} // namespace farlook
