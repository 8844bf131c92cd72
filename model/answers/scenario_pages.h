#pragma once

#include "model/document/document.h"
#include "model/question/scenario.h"

namespace farlook {

/// Every question, with how it was checked in each of those games.
doc::Document scenario_list(const std::vector<const Game*>& games);

/// One question's parameters, events, values and assumptions.
doc::Document scenario_page(const Scenario& scenario, const std::vector<const Game*>& games);

/// The list followed by every page: the manual's reference.
doc::Document scenario_manual(const std::vector<const Game*>& games);

} // namespace farlook
