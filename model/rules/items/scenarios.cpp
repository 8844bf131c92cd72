#include "model/rules/items/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> items_scenarios() {
    return {};
}

} // namespace farlook::rules
