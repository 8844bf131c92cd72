#include "model/mechanics/hands.h"

namespace farlook {
namespace {

bool cursed_in(const Character& her, Slot slot) {
    const Possession* piece = her.worn(slot);
    return piece != nullptr && piece->cursed();
}

} // namespace

bool would_weld(const Item& item) {
    const ItemKind& kind = *item.kind;
    return item.cursed() &&
           (kind.item_class == ItemClass::Weapon || kind.has(ItemFlag::WeaponTool) ||
            kind.item_class == ItemClass::Ball || kind.item_class == ItemClass::Chain || item.is("tin opener"));
}

bool weapon_is_welded(const Character& her) {
    return her.weapon() != nullptr && would_weld(*her.weapon());
}

bool has_free_hand(const Character& her) {
    return !weapon_is_welded(her) || (!her.weapon()->kind->has(ItemFlag::TwoHanded) && !cursed_in(her, Slot::Shield));
}

bool ring_is_stuck(const Character& her, const Possession& ring) {
    const bool under_weapon =
        weapon_is_welded(her) && (ring.hand != Hand::Left || her.weapon()->kind->has(ItemFlag::TwoHanded));
    const bool kept_limbless =
        her.form_has(Trait::Limbless) && her.wears("amulet of unchanging") && cursed_in(her, Slot::Amulet);
    return ring.cursed() || cursed_in(her, Slot::Gloves) || under_weapon || kept_limbless;
}

const Possession* curse_in_the_way(const Character& her, Slot slot) {
    if (slot != Slot::Ring) {
        return cursed_in(her, slot) ? her.worn(slot) : nullptr;
    }
    if (cursed_in(her, Slot::Gloves)) {
        return her.worn(Slot::Gloves);
    }
    const bool welded = weapon_is_welded(her);
    if (welded && her.weapon()->kind->has(ItemFlag::TwoHanded)) {
        return her.weapon();
    }
    int hands_left = welded ? 1 : 2;
    for (const Possession& item : her.pack()) {
        const bool on_welded_hand = welded && item.hand == Hand::Right;
        if (item.worn && item.kind->slot == Slot::Ring && item.cursed() && !on_welded_hand && --hands_left == 0) {
            return &item;
        }
    }
    return nullptr;
}

} // namespace farlook
