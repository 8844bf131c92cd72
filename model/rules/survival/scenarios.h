#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

Scenario eat_corpse();
Scenario rub_lamp();
Scenario wish_artifact();
Scenario sacrifice();

std::vector<Scenario> survival_scenarios();

} // namespace farlook::rules
