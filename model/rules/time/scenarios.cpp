#include "model/rules/time/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> time_scenarios() {
    return {};
}

} // namespace farlook::rules
