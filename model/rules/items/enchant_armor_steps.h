#pragma once

#include "model/rules/items/enchanting.h"

#include <optional>

/// The steps of enchant armor that differ between games. A word among the scenario's settings selects each.
namespace farlook::rules {

struct ArmorReading {
    const Game* game = nullptr;
    CurseStatus scroll = CurseStatus::Uncursed;
    bool special = false; ///< The piece is safe to a higher enchantment, as elven armor is.
    /// The enchantment that decides the risk and the die, where it is not the piece's own.
    std::optional<int> judged_enchantment;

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

    /// "confused": all that a confused reading does.
    void (*read_confused)(Dice& dice, const ArmorReading& reading, Enchanted& armor);

    /// A reading with a clear head, from the risk of evaporating to the new curse status.
    Enchanted read(Dice& dice, const ArmorReading& reading, Enchanted armor) const;
    /// Whether the piece is special for this hero, by "special-armor" or the list "more-special-armor".
    bool is_special_for(const Game& game, const Given& given, const ItemKind& kind) const;

    /// Throws Unsupported for a word that names no step.
    static ArmorSteps of(const Game& game);
};

} // namespace farlook::rules
