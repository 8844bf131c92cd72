#pragma once

#include "model/question/given.h"
#include "model/question/parameter.h"

#include <string>

namespace farlook::rules {

Parameter used_wand_parameter(std::string example);
/// Refuses what is no wand, or one whose charges are not given.
Possession used_wand(const Given& given);

/// For one use of it. Where its charges are not shown it is full, which is the worst if it explodes.
Possession wand_to_use(const Given& given);
/// The assumption that goes with that.
Phrase fully_charged(const Item& wand);

} // namespace farlook::rules
