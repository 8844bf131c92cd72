#pragma once

#include "model/mechanics/scrolls/armor_steps.h"
#include "model/rules/items/enchanting.h"

namespace farlook::rules {

/// Enchant armor read in dragon scales, in a game where they are a cloak that melds onto the suit beneath. The
/// outcome's values are the suit's if they meld, and otherwise the scales'.
class Melding {
public:
    Melding(const Given& given, const ArmorSteps& steps, const ArmorReading& reading, const Enchanted& scales);

    /// False where the scroll treats the scales as any other armor.
    bool applies() const { return applies_; }
    Outcome operator()(Dice& dice) const;

private:
    Outcome without_suit(Dice& dice) const;
    Outcome onto_suit(Dice& dice, Enchanted suit) const;
    Outcome as_dragon(Dice& dice, const Enchanted& armor) const;

    ArmorSteps steps_;
    ArmorReading reading_;
    ArmorReading suit_reading_;
    Enchanted scales_;
    std::optional<Enchanted> suit_;
    bool confused_;
    int later_scrolls_;
    bool applies_ = true;
};

} // namespace farlook::rules
