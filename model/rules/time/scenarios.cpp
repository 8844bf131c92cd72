#include "model/rules/time/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> time_scenarios() {
    return {start_game(),    cockatrice_hiss(), were_change(), lycanthropy(),  tame_dog(),   gremlin_theft(),
            undead_damage(), luck_timeout(),    chat_dog(),    enter_morgue(), were_summon()};
}

} // namespace farlook::rules
