#pragma once

#include "model/character/character.h"

// What a god makes of a corpse.
namespace farlook {

bool is_her_race(const Character& her, const Species& species);

struct Offering {
    int value = 0;         ///< Negative for an insult.
    int record_gained = 0; ///< For another god's unicorn, on her own altar.
    bool betrays = false;  ///< Her own god's unicorn, on another's altar: her record drops below 0.
};

/// For a whole corpse that is not of her race. Throws Unsupported if the monster's difficulty is not known.
Offering weigh_offering(const Character& her, const Species& species, int age, Alignment altar);

} // namespace farlook
