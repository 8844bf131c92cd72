#include "model/rules/items/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> items_scenarios() {
    return {enchant_armor(), kill_dragon(), polymorph_in_armor(), reverse_genocide(), enchant_weapon(), charge_wand(),
            charge_ring(),   wish(),        loot_throne(),        write_scroll()};
}

} // namespace farlook::rules
