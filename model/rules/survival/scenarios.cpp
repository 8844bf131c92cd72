#include "model/rules/survival/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> survival_scenarios() {
    return {};
}

} // namespace farlook::rules
