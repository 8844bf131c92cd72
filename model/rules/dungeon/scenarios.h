#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

Scenario shop_price();
Scenario quaff_fountain();
Scenario dip_fountain();
Scenario sit_throne();
Scenario kick_sink();
Scenario quaff_sink();
Scenario pray();
Scenario cast_spell();
Scenario bag_of_holding();

std::vector<Scenario> dungeon_scenarios();

} // namespace farlook::rules
