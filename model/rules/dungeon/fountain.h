#pragma once

#include "model/question/scenario.h"

/// What drinking from a fountain and dipping in one have in common.
namespace farlook::rules {

/// Adds the events that both may bring.
std::vector<Event> with_fountain_events(std::vector<Event> events);
std::vector<Phrase> fountain_assumptions();

} // namespace farlook::rules
