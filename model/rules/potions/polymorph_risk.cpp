#include "model/rules/potions/polymorph_risk.h"

#include "model/mechanics/potions/polymorph.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {

Event fatal_polymorph() {
    return rare_event("died-polymorphing", tr("the polymorph kills you"), Severity::Fatal);
}

void risk_polymorph(Dice& dice, const Character& her, int hit_points, Outcome& outcome) {
    const Fate::End end = end_of_polymorph(dice, her, hit_points);
    outcome.happen("died-polymorphing", end == Fate::End::Died).happen("life-saved", end == Fate::End::LifeSaved);
}

} // namespace farlook::rules
