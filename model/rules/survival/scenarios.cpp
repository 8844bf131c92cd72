#include "model/rules/survival/scenarios.h"

namespace farlook::rules {

std::vector<Scenario> survival_scenarios() {
    return {eat_corpse(), rub_lamp(), wish_artifact(), sacrifice()};
}

} // namespace farlook::rules
