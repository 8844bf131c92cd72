#pragma once

#include "model/question/given.h"

namespace farlook::rules {

/// What the question's item looks like, from its line or else her discoveries: "jade ring". Empty if neither tells.
std::string known_look(const Given& given);

} // namespace farlook::rules
