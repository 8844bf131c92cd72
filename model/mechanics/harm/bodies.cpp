#include "model/mechanics/harm/bodies.h"

#include <algorithm>

namespace farlook {
bool is_intangible(const Species& species) {
    return species.has(Trait::Amorphous) || species.has(Trait::Unsolid) || species.symbol == 'v' ||
           species.name == "air elemental";
}

bool passes_through_rock(const Species& species) {
    return species.has(Trait::Phases) && !species.has(Trait::Unsolid);
}

bool resists_flash(const Character& her) {
    const auto shines = [](const Attack& attack) {
        return attack.damage == DamageKind::Blind &&
               (attack.kind == AttackKind::Explode || attack.kind == AttackKind::Gaze);
    };
    const Possession* weapon = her.weapon();
    return her.is_blind() || her.has_from_gear(Property::AstralVision) || her.is(Condition::Asleep) ||
           (her.form() != nullptr && std::ranges::any_of(her.form()->attacks, shines)) ||
           (weapon != nullptr && weapon->artifact != nullptr && weapon->artifact->defense == DamageKind::Blind);
}

} // namespace farlook
