#pragma once

#include "model/question/scenario.h"

/// What the scrolls of enchant armor, enchant weapon and charging have in common.
namespace farlook::rules {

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
    void uncurse();
    Phrase describe() const;

    auto operator<=>(const Enchanted&) const = default;
};

/// The events `evaporated` and `erodeproofed`, and the values `enchantment` and `curse-status`.
Outcome enchanted_outcome(const Enchanted& item);
std::vector<Quantity> enchanted_values();

/// The question's item. Refuses one that fails the test, or whose enchantment is beyond what a game sees.
Item item_to_enchant(const Given& given, const parameter::ItemFilter& fits, const std::string& what_is_wanted);

/// How many points a scroll adds where a blessed one gives up to 3, less a third of what the item has.
int points_by_thirds(Dice& dice, CurseStatus scroll, int enchantment, std::string_view source);

/// "Your pair of speed boots"
std::string your_item(const ItemKind& kind);

} // namespace farlook::rules
