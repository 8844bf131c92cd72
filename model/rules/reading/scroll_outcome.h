#pragma once

#include "model/mechanics/reading/scroll.h"
#include "model/question/scenario.h"

/// How the result of a scroll is reported. An event is Bad if its harm lasts, and Neutral if it passes.
namespace farlook::rules {

std::vector<Event> scroll_events();
std::vector<Quantity> scroll_values();
Outcome scroll_outcome(const Character& her, const ScrollResult& result);

} // namespace farlook::rules
