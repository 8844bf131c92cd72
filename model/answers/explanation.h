#pragma once

#include "model/document/document.h"
#include "model/question/answer.h"

namespace farlook {

/// The rolls and modifiers of an explained answer, as a tree with citations; empty if it was not explained.
doc::List explanation(const Answer& answer);

} // namespace farlook
