#include "model/rules/dungeon/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> dungeon_scenarios() {
    return {};
}

} // namespace farlook::rules
