#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

Scenario start_game();
Scenario cockatrice_hiss();
Scenario were_change();
Scenario lycanthropy();
Scenario tame_dog();
Scenario gremlin_theft();
Scenario undead_damage();
Scenario luck_timeout();
Scenario chat_dog();
Scenario enter_morgue();
Scenario were_summon();

std::vector<Scenario> time_scenarios();

} // namespace farlook::rules
