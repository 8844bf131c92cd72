#include "model/game/item.h"

namespace farlook {

std::string_view curse_status_name(CurseStatus status) {
    return status == CurseStatus::Cursed ? "cursed" : status == CurseStatus::Blessed ? "blessed" : "uncursed";
}

bool takes_enchantment(const ItemKind& kind) {
    return kind.item_class == ItemClass::Weapon || kind.enchants_as_armor() || kind.has(ItemFlag::WeaponTool) ||
           (kind.item_class == ItemClass::Ring && kind.has(ItemFlag::Charged));
}

} // namespace farlook
