#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/text/phrase.h"

namespace farlook {

/// Whether her spell list shows it, not forgotten.
bool knows_spell(const Character& her, std::string_view spell);
/// What keeps her from trying, as "you cannot chant"; empty if nothing does.
Phrase bar_to_casting(const Character& her, const ItemKind& book);

/// One try at a spell that nothing bars.
struct Casting {
    int percent = 0;
    std::vector<Why> reasons;
    bool confused = false;
    /// The chance that the Amulet of Yendor leaves her too little energy.
    Fraction drained;

    bool succeeds(Dice& dice) const;
};

Casting casting_of(const Character& her, const ItemKind& book, SkillLevel skill);
/// With the skill that she is known to have, or else unskilled.
Casting casting_of(const Character& her, const ItemKind& book);

} // namespace farlook
