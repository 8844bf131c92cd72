#pragma once

#include "model/mechanics/mauling/round.h"

#include <functional>
#include <map>

namespace farlook {

/// One round of a monster that stands next to her: all its attacks, and what it does first.
class Mauling {
public:
    /// She must outlive it. Throws BadInput for a weapon that it cannot use, and Unsupported if Farlook does not know
    /// what would happen.
    Mauling(const Character& her, const Monster& foe, Hour hour = {});

    const Assailant& assailant() const { return it_; }
    Mauled operator()(Dice& dice) const;

private:
    bool changes_shape(Dice& dice) const;

    Assailant it_;
};

/// One round in a few figures, for lists and pages. They are those of the question monster-attack.
struct Menace {
    Fraction mean_damage; ///< A death counts as all her hit points.
    int most_damage = 0;
    Fraction death;                             ///< Also one that her amulet undoes.
    std::map<Affliction, Fraction> afflictions; ///< Those that can happen, the worst first.
};

/// Throws what Mauling does, and OverBudget.
Menace menace_of(const Character& her, const Monster& foe, Hour hour = {});
/// The same figures for any other step that harms her.
Menace menace_of(const Character& her, const std::function<Mauled(Dice&)>& step);

/// Whether it may call another demon to its side in melee.
bool summons_demons(const Species& species);
/// Whether a demon or were-creature tries to summon in this round.
bool calls_for_help(Dice& dice, const Assailant& it);

} // namespace farlook
