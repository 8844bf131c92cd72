#pragma once

#include "model/game/knowledge.h"

namespace farlook {

/// Holds the settings that the code declares against those that the games' rules folders give. A line for each that
/// only one side has, or that has another type there.
std::vector<std::string> verify_settings(const Knowledge& knowledge);

} // namespace farlook
