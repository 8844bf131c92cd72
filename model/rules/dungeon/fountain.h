#pragma once

#include "model/mechanics/fixtures/fountain.h"
#include "model/question/scenario.h"

/// What drinking from a fountain and dipping in one have in common.
namespace farlook::rules {

/// Adds the events that both may bring.
std::vector<Event> with_fountain_events(std::vector<Event> events);
std::vector<Phrase> fountain_assumptions();

Parameter town_parameter();
/// As the key says, or else in Minetown if she is that far down the Gnomish Mines, which have no other fountain there.
Watch watch_of(const Given& given);
/// That it is in no town, where her depth leaves that open.
std::vector<Supposition> fountain_suppositions(const Answer& answer, const Given& given);

} // namespace farlook::rules
