#pragma once

#include "model/mechanics/mauling/assault.h"

namespace farlook {

/// Which attacks a monster makes, and whether they land.

/// Its attacks in their order, as they are against her. Those after the last that it makes in melee are left off.
std::vector<Attack> attacks_of(const Assailant& it);

/// Whether one of its attacks depends on whether earlier ones landed.
bool follows_up(const Species& species);
/// A second helping of disease or famine stuns instead.
Attack as_followed_up(const std::vector<Attack>& attacks, std::size_t index, bool last_landed);

/// The number that its rolls to hit must stay below. A negative armor class is rolled.
int roll_accuracy(Dice& dice, const Assailant& it);

/// 0 if it does not land. Otherwise the number on the d20, as far as it matters to its weapon.
int roll_to_land(Dice& dice, const Assailant& it, const Attack& attack, std::size_t index, int accuracy,
                 const Footing& footing, bool last_two_landed);

/// Whether it is made from the next square.
bool is_melee(const Attack& attack);

} // namespace farlook
