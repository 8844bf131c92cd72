#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

std::vector<Scenario> items_scenarios();

} // namespace farlook::rules
