#pragma once

#include "model/mechanics/traps/trap.h"
#include "model/question/scenario.h"

#include <vector>

/// What the questions about traps share.
namespace farlook::rules {

/// Refuses a rider the traps whose work hangs on her steed.
void check_steed_is_no_matter(const Character& her, TrapKind trap);

/// The deaths that follow a lost form or a used amulet, put among the events before the one with that key.
std::vector<Event> with_later_deaths(std::vector<Event> events, std::string_view before);
/// A trap's `died` and `life-saved` stop where her form is lost, and a later death has an event of its own.
Outcome& record_trap(Outcome& outcome, const TrapResult& result);

} // namespace farlook::rules
