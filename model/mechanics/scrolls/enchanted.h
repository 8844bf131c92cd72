#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"

/// What the scrolls of enchant armor, enchant weapon and charging have in common.
namespace farlook {

/// An item between readings. Once it is gone, only `changed_kind` is kept, so that such states merge.
struct Enchanted {
    const ItemKind* kind = nullptr; ///< Null once it is gone.
    int enchantment = 0;
    CurseStatus curse_status = CurseStatus::Uncursed;
    bool erodeproof = false;
    bool changed_kind = false;

    static Enchanted from(const Item& item);
    bool gone() const { return kind == nullptr; }
    Enchanted evaporated() const { return {.changed_kind = changed_kind}; }
    /// The item as it now is, unless it is gone.
    Item applied_to(Item item) const;
    void uncurse();
    /// Dragon scales become that, and gain a point only from a blessed scroll.
    void harden_into(const ItemKind& made, CurseStatus scroll);
    Phrase describe() const;

    auto operator<=>(const Enchanted&) const = default;
};

/// How many points a scroll adds where a blessed one gives up to 3, less a third of what the item has.
int points_by_thirds(Dice& dice, CurseStatus scroll, int enchantment, std::string_view source);

/// "Your pair of speed boots"
std::string your_item(const ItemKind& kind);

} // namespace farlook
