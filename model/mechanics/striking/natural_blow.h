#pragma once

#include "model/mechanics/striking/blow.h"

namespace farlook {

/// What a claw, bite or other attack of her form does.
struct NaturalBlow {
    Blow blow;
    bool felt = false; ///< The game counts it as a hit, for a passive defence and for a hug to follow.
    bool paralyses = false;

    Phrase describe() const { return blow.describe(); }
    auto operator<=>(const NaturalBlow&) const = default;
};

bool is_physical_in_a_form(DamageKind kind);
/// Whether eating a brain is as harmless, or as deadly, as eating the corpse.
bool brains_are_flesh(const Game& game);

/// One that has won its roll to hit. `silver_ring` is on the hand that would make it.
NaturalBlow land_natural(Dice& dice, const Character& her, const Species& species, const Target& target,
                         const Attack& attack, bool silver_ring);
/// The attack's own dice and effect, with `burn` from a blessing or silver.
NaturalBlow natural_effect(Dice& dice, const Character& her, const Species& species, const Target& target,
                           const Attack& attack, int burn);

} // namespace farlook
