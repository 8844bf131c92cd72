#pragma once

#include "model/mechanics/scrolls/armor_steps.h"

#include <optional>

namespace farlook {

struct Melded {
    Enchanted armor; ///< The suit if the scales meld onto it, and otherwise the scales.
    bool onto_suit = false;
    bool became_dragon = false;
};

/// Enchant armor read in dragon scales, in a game where they are a cloak that melds onto the suit beneath.
class Melding {
public:
    Melding(const Character& her, const ArmorSteps& steps, const ArmorReading& reading, const Enchanted& scales,
            const std::optional<Item>& suit, bool identified, int scrolls);

    /// False where the scroll treats the scales as any other armor.
    bool applies() const { return applies_; }
    Melded operator()(Dice& dice) const;

private:
    Melded without_suit(Dice& dice) const;
    Melded onto_suit(Dice& dice, Enchanted suit) const;
    Melded as_dragon(Dice& dice, const Enchanted& armor, bool melded) const;

    ArmorSteps steps_;
    ArmorReading reading_;
    ArmorReading suit_reading_;
    Enchanted scales_;
    std::optional<Enchanted> suit_;
    bool confused_;
    int later_scrolls_;
    bool applies_ = true;
};

} // namespace farlook
