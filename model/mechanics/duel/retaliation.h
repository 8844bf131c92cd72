#pragma once

#include "model/mechanics/mauling/assault.h"
#include "model/mechanics/striking/melee.h"

#include <array>

namespace farlook {

/// What each blow of one attack takes from a monster that lives through it; 0 for one that does not touch it.
using Blows = std::array<int, 2>;

/// How a monster's passive defence bears on a whole fight.
struct Retaliation {
    bool hurts = false; ///< Her own attacks can cost her hit points.
    /// It answers each blow that touches it, even the last. Otherwise it answers only while it lives, but a first blow
    /// that misses too.
    bool splashes = false;

    /// Whether it answers the first (0) or second (1) blow, which leaves it `alive` or not.
    bool answers(const Blows& blows, std::size_t number, bool alive) const {
        return splashes ? blows.at(number) > 0 : alive && (number == 0 || blows.at(number) > 0);
    }
};

Retaliation retaliation_of(const Assailant& it);

/// Where the game gives two weapons one answer, they count as one blow.
Blows roll_blows(Dice& dice, const Melee& melee);
/// The hit points that one answer costs her.
int roll_answer(Dice& dice, const Assailant& it);
/// More than any monster has, if it slays.
int damage_of(const Blow& blow);

} // namespace farlook
