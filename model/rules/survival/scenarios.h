#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

std::vector<Scenario> survival_scenarios();

} // namespace farlook::rules
