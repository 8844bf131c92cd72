#include "model/mechanics/harm/bodies.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> light_hurts_gremlins{"read-scroll/light-hurts-gremlins"};
} // namespace farlook::setting

namespace farlook {
bool is_intangible(const Species& species) {
    return species.has(Trait::Amorphous) || species.has(Trait::Unsolid) || whirls(species);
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

bool loses_sight(Dice& dice, const Character& her) {
    if (!her.has_from_gear(Property::AstralVision)) {
        return true;
    }
    dice.assume(tr("You keep the Eyes of the Overworld on until the blindness has passed."));
    return false;
}

bool whirls(const Species& species) {
    return species.symbol == 'v' || species.name == "air elemental";
}

bool is_bodiless(const Species& species) {
    return species.name == "ghost" || species.name == "shade";
}

bool is_fiery(const Species& species) {
    return species.name == "fire vortex" || species.name == "flaming sphere" || species.name == "fire elemental" ||
           species.name == "salamander";
}

bool suffer_light(Dice& dice, const Character& her, Fate& fate) {
    if (!her.form_is("gremlin") || !her.game()[setting::light_hurts_gremlins]) {
        return false;
    }
    const int damage = dice.uniform(1, 5, {tr("Light hurts a gremlin"), "read-scroll/light"});
    hurt(dice, her, fate, after_half_physical(her, damage));
    return true;
}

} // namespace farlook
