#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

std::vector<Scenario> dungeon_scenarios();

} // namespace farlook::rules
