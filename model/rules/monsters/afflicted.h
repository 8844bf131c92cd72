#pragma once

#include "model/mechanics/mauling/assault.h"
#include "model/question/given.h"
#include "model/question/scenario.h"

namespace farlook::rules {

/// What the questions about a monster's attacks share.

/// "died", and then an event for each of these, in the order of their gravity.
std::vector<Event> affliction_events(const std::vector<Affliction>& afflictions);

/// Her fate, her afflictions and the value "damage".
Outcome afflicted(const Character& her, const Fate& fate, Afflictions got);

/// "It does 13 damage on average, and at most 20."
Phrase damage_headline(const Answer& answer, const Given& given);

/// That the answer is for a monster without a weapon, if it is one that uses them. Otherwise empty.
Phrase weapon_left_out(const Given& given);

/// Against a demon, a pasted hero who is deeper than the Castle can be is in Gehennom, unless her paste names a branch.
Character placed_by_depth(const Given& given);

/// States whether it is in the water, where that matters.
void assume_its_footing(Dice& dice, const Character& her, const Species& species);

/// From `when`.
Hour hour_of(const Given& given);

} // namespace farlook::rules
