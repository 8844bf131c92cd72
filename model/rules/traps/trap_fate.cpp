#include "model/rules/traps/trap_fate.h"

#include "model/question/given.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {

void check_steed_is_no_matter(const Character& her, TrapKind trap) {
    if (her.is(Condition::Riding) && (trap == TrapKind::Web || trap == TrapKind::LandMine)) {
        Given::refuse("conditions", tr("what this trap does to you hangs on your steed, which Farlook does not know"));
    }
}

std::vector<Event> with_later_deaths(std::vector<Event> events, std::string_view before) {
    events.insert(
        std::ranges::find(events, before, &Event::key),
        {rare_event("died-after-saving", tr("it kills you again once your amulet is used up"), Severity::Fatal),
         rare_event("died-after-reverting", tr("you lose your form, and then the trap kills you"), Severity::Fatal),
         rare_event("saved-after-reverting", tr("you lose your form, and then your amulet saves your life"),
                    Severity::Bad)});
    return events;
}

Outcome& record_trap(Outcome& outcome, const TrapResult& result) {
    const Fate& fate = result.health.fate;
    if (!fate.lost_form || fate.is_reverted()) {
        outcome.record(fate);
    } else {
        outcome.happen("reverted")
            .happen(fate.end == Fate::End::Died ? "died-after-reverting" : "saved-after-reverting");
    }
    return outcome.happen("died-after-saving", result.has(TrapEffect::DiedAgain));
}

} // namespace farlook::rules
