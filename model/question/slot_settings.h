#pragma once

#include "model/question/question.h"

namespace farlook {

/// The question's settings, with an inventory letter given for a corpse or a scroll replaced by what it tells.
/// Throws BadInput if the slot holds something else, and Unsettled for a scroll of unknown curse status.
Settings with_slots_spelled_out(const Question& question);

} // namespace farlook
