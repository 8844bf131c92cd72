#pragma once

#include "model/rules/items/enchanting.h"

/// The steps of enchant armor that differ between games. A word among the scenario's settings selects each.
namespace farlook::rules {

struct ArmorReading {
    const Game* game = nullptr;
    CurseStatus scroll = CurseStatus::Uncursed;
    bool special = false; ///< The piece is safe to a higher enchantment, as elven armor is.

    bool cursed() const { return scroll == CurseStatus::Cursed; }
    bool blessed() const { return scroll == CurseStatus::Blessed; }
};

struct ArmorSteps {
    /// "special-armor": which pieces are safe for longer.
    bool (*is_special)(const ItemKind& kind, std::string_view role);
    /// "evaporation": whether the piece is lost.
    bool (*evaporates)(Dice& dice, const ArmorReading& reading, const Enchanted& armor);
    /// "points": the change in enchantment, negative for a cursed scroll.
    int (*points)(Dice& dice, const ArmorReading& reading, const Enchanted& armor);
    /// "scales": what the scroll does to dragon scales in place of enchanting them; false if nothing.
    bool (*changes_scales)(Dice& dice, const ArmorReading& reading, int points, Enchanted& armor);

    /// Throws Unsupported for a word that names no step.
    static ArmorSteps of(const Game& game);
};

} // namespace farlook::rules
