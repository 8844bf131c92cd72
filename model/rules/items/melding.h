#pragma once

#include "model/rules/items/enchant_armor_steps.h"

namespace farlook::rules {

/// One scroll of enchant armor read in dragon scales, in a game where they are a cloak that melds onto the suit
/// beneath. The outcome's values are the suit's if they meld, and otherwise the scales'.
class Melding {
public:
    Melding(const Given& given, const ArmorSteps& steps, const ArmorReading& reading, const Enchanted& scales);

    Outcome operator()(Dice& dice) const;

private:
    Outcome without_suit(Dice& dice) const;
    Outcome onto_suit(Dice& dice, Enchanted suit) const;

    ArmorSteps steps_;
    ArmorReading reading_;
    Enchanted scales_;
    std::optional<Enchanted> suit_;
    bool confused_;
    bool only_erodeproofs_ = false;
};

} // namespace farlook::rules
