#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/mechanics/armor_fit.h"

namespace farlook {

/// What a new form does to her suit, and whether it destroys and drops any other piece that she wears.
struct Undressing {
    ArmorFate suit = ArmorFate::Worn;
    bool destroys_another = false;
    bool drops_another = false;

    Phrase describe() const;
    auto operator<=>(const Undressing&) const = default;
};

Undressing undressing_by(const Character& her, const Species& form);
Undressing undressing_by_random_form(Dice& dice, const Character& her);

} // namespace farlook
