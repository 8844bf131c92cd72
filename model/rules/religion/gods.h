#pragma once

#include "model/mechanics/religion/altar_conversion.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"

// What the questions about gods share.
namespace farlook::rules {

/// `place`, for the depths at which Gehennom may or may not have begun.
Parameter gehennom_parameter();
/// Asks for `place` if neither her branch nor her depth tells.
bool is_in_gehennom(const Given& given);

/// From here on the die of wrath has all its sides at any Luck, and no one corpse makes amends.
constexpr int most_anger_that_matters = 8;

/// The range of her god's anger, if it is known only within bounds and `god-anger` does not settle it.
std::optional<Bounds> open_anger(const Given& given);
std::vector<Supposition> anger_suppositions(const Given& given);

/// The god of the key `altar`, whose value is "own" or an alignment.
Alignment god_of_altar(const Given& given);

void refuse_if_too_impaired_to_offer(const Character& her);
/// For an offering on the altar of a god who is not hers.
void refuse_if_high_altar(const Character& her, bool is_molochs);
void record_contest(const AltarContest& contest, Outcome& outcome);

/// The scenario's own events, and then what a god's wrath may bring.
std::vector<Event> with_wrath_events(std::vector<Event> events);
Outcome& record_wrath(const Punishment& punishment, Outcome& outcome);

Parameter convert_parameter();
/// From that, or else from a pasted alignment that her role cannot begin with.
bool is_convert(const Given& given);
/// For an answer in which an altar converts her.
std::vector<Supposition> conversion_suppositions(const Answer& answer, const Given& given);

} // namespace farlook::rules
