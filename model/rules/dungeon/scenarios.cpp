#include "model/rules/dungeon/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> dungeon_scenarios() {
    return {shop_price(), quaff_fountain(), dip_fountain(), sit_throne(),    kick_sink(),
            quaff_sink(), pray(),           cast_spell(),   bag_of_holding()};
}

} // namespace farlook::rules
