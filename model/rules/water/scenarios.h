#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

std::vector<Scenario> water_scenarios();

} // namespace farlook::rules
