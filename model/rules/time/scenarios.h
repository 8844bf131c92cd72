#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

std::vector<Scenario> time_scenarios();

} // namespace farlook::rules
