#include "model/mechanics/scrolls/enchanted.h"

#include "model/mechanics/scrolls/dragons.h"

namespace farlook {

Enchanted Enchanted::from(const Item& item) {
    return {item.kind, item.enchantment, item.curse_status, item.erodeproof};
}

void Enchanted::uncurse() {
    if (curse_status == CurseStatus::Cursed) {
        curse_status = CurseStatus::Uncursed;
    }
}

void Enchanted::harden_into(const ItemKind& made, CurseStatus scroll) {
    kind = &made;
    changed_kind = true;
    uncurse();
    if (scroll == CurseStatus::Blessed) {
        ++enchantment;
        curse_status = CurseStatus::Blessed;
    }
}

Phrase Enchanted::describe() const {
    if (gone()) {
        return tr("gone");
    }
    return std::string(curse_status_name(curse_status)) + (enchantment < 0 ? " " : " +") + std::to_string(enchantment) +
           ' ' + kind->name;
}

Item Enchanted::applied_to(Item item) const {
    item.kind = kind;
    item.enchantment = enchantment;
    item.curse_status = curse_status;
    item.erodeproof = erodeproof;
    return item;
}

int points_by_thirds(Dice& dice, CurseStatus scroll, int enchantment, std::string_view source) {
    if (scroll == CurseStatus::Cursed) {
        dice.note({tr("A cursed scroll takes away one point"), source});
        return -1;
    }
    if (enchantment >= 9) {
        return dice.one_in(enchantment, {tr("So high an enchantment still gains a point"), source}) ? 1 : 0;
    }
    if (scroll == CurseStatus::Uncursed) {
        dice.note({tr("An uncursed scroll adds one point"), source});
        return 1;
    }
    return dice.uniform(1, 3 - enchantment / 3, {tr("Points that the scroll is worth"), source});
}

std::string your_item(const ItemKind& kind) {
    const bool pair = kind.slot == Slot::Boots || kind.slot == Slot::Gloves;
    return (pair ? "Your pair of " : is_dragon_scales(kind) ? "Your set of " : "Your ") + kind.name;
}

} // namespace farlook
