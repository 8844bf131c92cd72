#include "model/mechanics/materials.h"

namespace farlook::setting {
constexpr Setting<bool> candles_are_flammable{"materials/candles-are-flammable"};
constexpr Setting<bool> dragon_hide_rots{"materials/dragon-hide-rots"};
constexpr Setting<bool> glass_armor_cracks{"materials/glass-armor-cracks"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// Older games give the worm tooth no material, which their tests take for an organic one.
bool is_organic_solid(const ItemKind& kind) {
    return kind.material == Material::None || (kind.is_organic() && kind.material != Material::Liquid);
}

} // namespace

bool is_corrodible(const ItemKind& kind) {
    return kind.material == Material::Iron || kind.material == Material::Copper;
}

bool is_flammable(const Game& game, const ItemKind& kind) {
    if (kind.confers(Property::FireResistance) || kind.name == "wand of fire") {
        return false;
    }
    if (kind.name == "tallow candle" || kind.name == "wax candle") {
        return game[setting::candles_are_flammable];
    }
    return is_organic_solid(kind) || kind.material == Material::Plastic;
}

bool is_rottable(const Game& game, const ItemKind& kind) {
    return is_organic_solid(kind) || (kind.material == Material::DragonHide && game[setting::dragon_hide_rots]);
}

bool is_crackable(const Game& game, const ItemKind& kind) {
    return kind.material == Material::Glass && kind.item_class == ItemClass::Armor && game[setting::glass_armor_cracks];
}

bool is_damageable(const Game& game, const ItemKind& kind) {
    return is_corrodible(kind) || is_flammable(game, kind) || is_rottable(game, kind) || is_crackable(game, kind);
}

bool is_hard_helmet(const Game& game, const ItemKind& kind) {
    return kind.is_metallic() || is_crackable(game, kind);
}

bool erosion_matters(const ItemKind& kind) {
    return kind.item_class == ItemClass::Weapon || kind.item_class == ItemClass::Armor ||
           kind.item_class == ItemClass::Ball || kind.item_class == ItemClass::Chain || kind.has(ItemFlag::WeaponTool);
}

} // namespace farlook
