#pragma once

#include "model/question/parameter.h"

namespace farlook {

/// A value as people type it, in its standard spelling: "1000" for "1,000", "valkyrie" for "Valk".
/// Empty for "none". Throws BadInput with the cause and the nearest valid choice.
std::string standard_value(const Parameter& parameter, const Game& game, std::string_view typed);

} // namespace farlook
