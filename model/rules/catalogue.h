#pragma once

#include "model/question/scenario.h"

namespace farlook {

/// Every scenario, subject by subject.
const std::vector<std::reference_wrapper<const Scenario>>& all_scenarios();
/// Null if there is none of that name.
const Scenario* find_scenario(std::string_view name);
/// Throws BadInput with the nearest name.
const Scenario& scenario_named(std::string_view name);

} // namespace farlook
