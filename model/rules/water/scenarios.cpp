#include "model/rules/water/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> water_scenarios() {
    return {};
}

} // namespace farlook::rules
