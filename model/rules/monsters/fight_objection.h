#pragma once

#include "model/question/given.h"

namespace farlook::rules {

/// A sentence on why `fight` cannot follow that fight to its end. Empty if it can.
Phrase objection_to_fight(const Given& given);

} // namespace farlook::rules
