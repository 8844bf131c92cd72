#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

/// A trap's `died` and `life-saved` stop where her form is lost, and a later death has an event of its own.
inline Outcome& record_trap(Outcome& outcome, const Fate& fate) {
    if (!fate.lost_form || fate.is_reverted()) {
        return outcome.record(fate);
    }
    return outcome.happen("reverted")
        .happen(fate.end == Fate::End::Died ? "died-after-reverting" : "saved-after-reverting");
}

} // namespace farlook::rules
