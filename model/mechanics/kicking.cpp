#include "model/mechanics/kicking.h"

#include "model/mechanics/load.h"

namespace farlook {

std::string bar_to_kicking(const Character& her) {
    if (const Species* form = her.form(); form != nullptr && (form->has(Trait::Limbless) || form->has(Trait::Slithy) ||
                                                              form->size == Size::Tiny || form->symbol == ':')) {
        return "your form cannot kick";
    }
    if (her.is(Condition::Riding)) {
        return "you are riding";
    }
    if (her.is(Condition::WoundedLegs)) {
        return "your legs are wounded";
    }
    if (her.is(Condition::Trapped) || her.is(Condition::InLava)) {
        return "you are caught in a trap";
    }
    return encumbrance_of(her) > Encumbrance::Burdened ? "your load is too heavy for a kick" : "";
}

} // namespace farlook
