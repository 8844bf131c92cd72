#pragma once

#include "model/question/answer.h"

namespace farlook::pages {

/// The settings, with the example of each required parameter that they leave out.
Settings with_examples(const Scenario& scenario, Settings given);

} // namespace farlook::pages
