#include "model/rules/traps/trap_victim.h"

namespace farlook::rules {

std::shared_ptr<const Character> trap_victim(const Given& given) {
    const Character& her = given.her();
    if (her.role_is("barbarian") || her.role_is("healer")) {
        return std::make_shared<const Character>(
            her.with([](CharacterSheet& sheet) { sheet.intrinsics.add(Property::PoisonResistance); }));
    }
    return std::make_shared<const Character>(her);
}

} // namespace farlook::rules
