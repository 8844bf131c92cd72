#include "model/mechanics/harm/erosion.h"

#include "model/mechanics/harm/pack_shield.h"
#include "model/mechanics/materials.h"
#include "model/mechanics/rolls.h"

namespace farlook::setting {
constexpr Setting<bool> one_rule_erodes_all{"erosion/one-rule-for-weapons-and-armor"};
} // namespace farlook::setting

namespace farlook {
namespace {

constexpr int thorough_erosion = 3;

bool is_secondary(Erosion erosion) {
    return erosion == Erosion::Rot || erosion == Erosion::Corrode;
}

/// 0 to 3.
int erosion_of(const Item& item, Erosion erosion) {
    return is_secondary(erosion) ? item.secondary_erosion : item.erosion;
}

bool can_worsen(const Game& game, const Item& item, Erosion erosion) {
    return is_prone_to(game, *item.kind, erosion) && erosion_of(item, erosion) < thorough_erosion;
}

Eroded spend_grease(Dice& dice, Item& item) {
    item.greased = !dice.one_in(2, {tr("The grease protects it, and wears off"), "erosion/grease"});
    return Eroded::Greased;
}

Eroded worsen(Item& item, Erosion erosion) {
    ++(is_secondary(erosion) ? item.secondary_erosion : item.erosion);
    return Eroded::Damaged;
}

} // namespace

bool is_prone_to(const Game& game, const ItemKind& kind, Erosion erosion) {
    switch (erosion) {
    case Erosion::Burn:
        return is_flammable(game, kind);
    case Erosion::Rust:
        return kind.material == Material::Iron;
    case Erosion::Rot:
        return is_rottable(game, kind);
    case Erosion::Corrode:
        return is_corrodible(kind);
    default:
        return is_crackable(game, kind);
    }
}

Eroded erode(Dice& dice, const Character& her, Item& item, const Eroding& eroding) {
    const Game& game = her.game();
    const Erosion kind = eroding.kind;
    const bool one_rule = game[setting::one_rule_erodes_all];
    const bool greased = item.greased && eroding.grease_protects && kind != Erosion::Burn && kind != Erosion::Rot &&
                         (one_rule || can_worsen(game, item, kind));
    const bool at_risk = !item.erodeproof && (!one_rule || erosion_matters(*item.kind)) &&
                         (eroding.destroys ? is_prone_to(game, *item.kind, kind) : can_worsen(game, item, kind));
    if (!greased && !at_risk) {
        return Eroded::Nothing;
    }
    if (eroding.hers && (kind == Erosion::Burn || kind == Erosion::Corrode) &&
        pack_is_shielded(dice, her, kind == Erosion::Burn ? DamageKind::Fire : DamageKind::Acid)) {
        return Eroded::Nothing;
    }
    if (greased) {
        return spend_grease(dice, item);
    }
    if (item.blessed() &&
        luck_roll_below(dice, game, 4, her.luck(), 1, {tr("Its blessing protects it"), "erosion/blessing"})) {
        return Eroded::Nothing;
    }
    dice.note({{}, "erosion/rule"});
    return erosion_of(item, kind) < thorough_erosion ? worsen(item, kind) : Eroded::Destroyed;
}

Eroded erode_weapon(Dice& dice, const Character& her, Item& weapon, Erosion erosion) {
    if (her.game()[setting::one_rule_erodes_all]) {
        return erode(dice, her, weapon, {.kind = erosion});
    }
    if (weapon.greased) {
        return spend_grease(dice, weapon);
    }
    return !weapon.erodeproof && can_worsen(her.game(), weapon, erosion) ? worsen(weapon, erosion) : Eroded::Nothing;
}

Eroded splash_with_acid(Dice& dice, const Character& her, Item& weapon) {
    if (pack_is_shielded(dice, her, DamageKind::Acid)) {
        return Eroded::Nothing;
    }
    return weapon.greased ? spend_grease(dice, weapon) : erode_weapon(dice, her, weapon, Erosion::Corrode);
}

bool ends_the_search(const Game& game, const Item& before, Erosion erosion, Eroded result) {
    return game[setting::one_rule_erodes_all] ? result != Eroded::Nothing
                                              : !before.erodeproof && can_worsen(game, before, erosion);
}

} // namespace farlook
