#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

std::vector<Scenario> water_scenarios();

Scenario enter_water();
Scenario wet_item();
Scenario zap_terrain();
Scenario push_boulder();
Scenario dig_pit();
Scenario eel_attack();
Scenario enter_lava();
Scenario ice_melt();
Scenario retrieve_item();
Scenario kelp();

} // namespace farlook::rules
