#include "model/mechanics/traps/encounter.h"

namespace farlook {
void squeaky_board(TrapEncounter& on) {
    on.dice.note({{}, "traps/board"});
    on.result.add(TrapEffect::Squeaked, !on.above_it());
}

void sleeping_gas_trap(TrapEncounter& on) {
    if (on.her.has(Property::SleepResistance) || on.her.form_has(Trait::Breathless)) {
        on.dice.note({tr("The gas has no effect on you"), "traps/sleep"});
        return;
    }
    on.result.add(TrapEffect::Slept);
    on.result.turns = on.dice.uniform(1, 25, {tr("Turns asleep"), "traps/sleep"});
}

} // namespace farlook
