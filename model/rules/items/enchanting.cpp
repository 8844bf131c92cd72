#include "model/rules/items/enchanting.h"

#include "model/rules/items/dragons.h"
#include "model/text/strings.h"

#include <cstdlib>

namespace farlook::rules {

Enchanted Enchanted::from(const Item& item) {
    return {item.kind, item.enchantment, item.curse_status, item.erodeproof};
}

void Enchanted::uncurse() {
    if (curse_status == CurseStatus::Cursed) {
        curse_status = CurseStatus::Uncursed;
    }
}

Phrase Enchanted::describe() const {
    if (gone()) {
        return tr("gone");
    }
    return std::string(curse_status_name(curse_status)) + (enchantment < 0 ? " " : " +") + std::to_string(enchantment) +
           ' ' + kind->name;
}

Outcome enchanted_outcome(const Enchanted& item) {
    if (item.gone()) {
        return Outcome().happen("evaporated");
    }
    return Outcome()
        .happen("erodeproofed", item.erodeproof)
        .set("enchantment", item.enchantment)
        .set("curse-status", curse_status_name(item.curse_status));
}

std::vector<Quantity> enchanted_values() {
    return {{"enchantment", tr("enchantment"), Quantity::Worse::Lower}, {"curse-status", tr("curse status")}};
}

Item item_to_enchant(const Given& given, const parameter::ItemFilter& fits, const std::string& what_is_wanted) {
    // Far beyond this the games cap the number or let it wrap around.
    constexpr int largest_enchantment = 50;
    const Item item = given.item();
    if (!fits(*item.kind)) {
        Given::refuse("item", in_quotes(item.kind->name) + " is not " + what_is_wanted);
    }
    if (std::abs(item.enchantment) > largest_enchantment) {
        const std::string limit = std::to_string(largest_enchantment);
        Given::refuse("item",
                      "the enchantment " + std::to_string(item.enchantment) + " is outside -" + limit + "..+" + limit);
    }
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

} // namespace farlook::rules
