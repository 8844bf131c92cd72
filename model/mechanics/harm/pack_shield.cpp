#include "model/mechanics/harm/pack_shield.h"

namespace farlook::setting {
constexpr Setting<bool> gear_shields_pack{"item-destruction/gear-shields-pack"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// The percentage of fire, cold, shock, acid or disintegration that her gear keeps off her things: 0 in most games.
int pack_shield(const Character& her, DamageKind kind) {
    const Property resistance = resistance_against(kind);
    if (resistance == Property::None || !her.game()[setting::gear_shields_pack]) {
        return 0;
    }
    if (her.has_from_gear(resistance)) {
        return 99;
    }
    return (kind == DamageKind::Fire || kind == DamageKind::Cold) && her.wears("dwarvish cloak") ? 90 : 0;
}

} // namespace

bool pack_is_shielded(Dice& dice, const Character& her, DamageKind kind) {
    const int percent = pack_shield(her, kind);
    return percent > 0 && dice.chance(percent, 100, {tr("Your gear shields the item"), "item-destruction/shield"});
}

Property resistance_against(DamageKind kind) {
    switch (kind) {
    case DamageKind::Fire:
        return Property::FireResistance;
    case DamageKind::Cold:
        return Property::ColdResistance;
    case DamageKind::Shock:
        return Property::ShockResistance;
    case DamageKind::Acid:
        return Property::AcidResistance;
    case DamageKind::Disintegration:
        return Property::DisintegrationResistance;
    default:
        return Property::None;
    }
}

} // namespace farlook
