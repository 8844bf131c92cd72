#include "model/mechanics/kicking.h"

#include "model/mechanics/load.h"

namespace farlook {

Phrase bar_to_kicking(const Character& her) {
    if (const Species* form = her.form(); form != nullptr && (form->has(Trait::Limbless) || form->has(Trait::Slithy) ||
                                                              form->size == Size::Tiny || form->symbol == ':')) {
        return tr("your form cannot kick");
    }
    if (her.is(Condition::Riding)) {
        return tr("you are riding");
    }
    if (her.is(Condition::WoundedLegs)) {
        return tr("your legs are wounded");
    }
    if (her.is(Condition::Trapped) || her.is(Condition::InLava)) {
        return tr("you are caught in a trap");
    }
    return encumbrance_of(her) > Encumbrance::Burdened ? tr("your load is too heavy for a kick") : Phrase();
}

int stubbing_die(const Character& her) {
    return her.constitution() > 15 ? 3 : 5;
}

bool wounds_leg(Dice& dice) {
    return dice.one_in(3, {tr("Your leg is wounded"), "kick-sink/leg"});
}

} // namespace farlook
