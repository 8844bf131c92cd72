#pragma once

#include "model/question/given.h"
#include "model/question/parameter.h"

#include <string>

namespace farlook::rules {

Parameter used_wand_parameter(std::string example);
/// Refuses what is no wand, or one whose charges are not given.
Possession used_wand(const Given& given);

} // namespace farlook::rules
