#include "model/rules/water/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> water_scenarios() {
    return {enter_water(), wet_item(),   zap_terrain(), push_boulder(),  dig_pit(),
            eel_attack(),  enter_lava(), ice_melt(),    retrieve_item(), kelp()};
}

} // namespace farlook::rules
