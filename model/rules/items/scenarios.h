#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

Scenario enchant_armor();
Scenario kill_dragon();
Scenario polymorph_in_armor();
Scenario reverse_genocide();
Scenario enchant_weapon();
Scenario charge_wand();
Scenario charge_ring();
Scenario wish();
Scenario loot_throne();
Scenario write_scroll();

std::vector<Scenario> items_scenarios();

} // namespace farlook::rules
