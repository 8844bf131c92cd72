#include "model/rules/implied.h"

#include "model/mechanics/load.h"

namespace farlook::rules {

std::shared_ptr<const Character> trap_victim(const Given& given) {
    const Character& her = given.her();
    if (her.role_is("barbarian") || her.role_is("healer")) {
        return std::make_shared<const Character>(
            her.with([](CharacterSheet& sheet) { sheet.intrinsics.add(Property::PoisonResistance); }));
    }
    return std::make_shared<const Character>(her);
}

Character with_strength_of_form(const Given& given) {
    const Character& her = given.her();
    const bool stated = given.typed("form") ? given.typed("strength") : given.states(Part::Strength);
    if (stated || !her.form_has(Trait::Strong)) {
        return her;
    }
    return her.with([&](CharacterSheet& sheet) {
        sheet.attributes.at(static_cast<std::size_t>(Attribute::Strength)) =
            strength_of_form(her.game(), *her.form()).steps();
    });
}

} // namespace farlook::rules
