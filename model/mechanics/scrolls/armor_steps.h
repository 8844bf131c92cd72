#pragma once

#include "model/character/character.h"
#include "model/mechanics/scrolls/enchanted.h"

#include <optional>

/// The steps of enchant armor that differ between games. A word among the settings selects each.
namespace farlook {

namespace setting {
constexpr Setting<std::string> enchanted_scales{"enchant-armor/scales"};
} // namespace setting

struct ArmorReading {
    const Game* game = nullptr;
    CurseStatus scroll = CurseStatus::Uncursed;
    bool special = false; ///< The piece is safe to a higher enchantment, as elven armor is.
    int safe_limit = 0;
    const Artifact* artifact = nullptr;
    std::string_view material; ///< Empty unless the question states one.
    /// The enchantment that decides the risk and the die, where it is not the piece's own.
    std::optional<int> judged_enchantment;

    bool cursed() const { return scroll == CurseStatus::Cursed; }
    bool blessed() const { return scroll == CurseStatus::Blessed; }
};

struct ArmorSteps {
    /// "special-armor": which pieces are safe for longer.
    bool (*is_special)(const ItemKind& kind, const Character& her);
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
    /// That many readings in a row, stopping if the piece is gone.
    Enchanted read_many(Dice& dice, const ArmorReading& reading, const Enchanted& armor, Tries times,
                        bool confused) const;
    /// Her scroll on that piece, which is special by "special-armor" or the list "more-special-armor".
    ArmorReading reading_for(const Character& her, CurseStatus scroll, const Item& piece) const;

    /// Throws Unsupported for a word that names no step.
    static ArmorSteps of(const Game& game);
};

} // namespace farlook
