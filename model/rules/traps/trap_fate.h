#pragma once

#include "model/question/scenario.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {

/// A trap's `died` and `life-saved` stop where her form is lost, and a later death has an event of its own.
inline Outcome& record_trap(Outcome& outcome, const Fate& fate) {
    if (!fate.lost_form || fate.is_reverted()) {
        return outcome.record(fate);
    }
    return outcome.happen("reverted")
        .happen(fate.end == Fate::End::Died ? "died-after-reverting" : "saved-after-reverting");
}

inline Event death_after_saving() {
    return rare_event("died-after-saving", tr("it kills you again once your amulet is used up"), Severity::Fatal);
}

/// The verdict passes over a death that always comes with another, so it needs a sentence of its own.
inline Phrase chance_of_second_death(const Answer& answer) {
    return answer.chance("died-after-saving") > 0 ? event_sentence(answer, "died-after-saving") : Phrase();
}

} // namespace farlook::rules
