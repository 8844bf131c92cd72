#pragma once

#include "model/mechanics/harm/health.h"

namespace farlook {

struct Poison {
    enum class Carrier : unsigned char { Other, Missile, Gas };

    Attribute attribute = Attribute::Strength;
    /// The game's figure for how seldom it is deadly: 30 for a bite in 3.4.3, say. With 0 it only saps one point.
    int rarity = 10;
    Carrier carrier = Carrier::Other;
};

/// The poison of a sting, a dart or a gas: it saps an attribute, takes hit points, or is deadly. Says whether it got
/// past her resistance.
bool poison(Dice& dice, const Character& her, Health& health, const Poison& dose);

/// Whether a wet towel over her face halves the harm of gas.
bool filters_gas(const Character& her);

/// One turn in a stinking cloud, whose strength is the sides of its die.
void breathe_cloud(Dice& dice, const Character& her, Fate& fate, int strength);

} // namespace farlook
