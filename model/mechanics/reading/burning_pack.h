#pragma once

#include "model/mechanics/reading/recital.h"

namespace farlook {

/// A tower of flame of that damage reaches her pack: things burn, potions boil, and she breathes their vapors.
/// `harm_to_come` is what the flame will then do to her. A large pack makes the result coarse.
void burn_pack(Recital& on, int damage, int harm_to_come);

} // namespace farlook
