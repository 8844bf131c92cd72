#pragma once

#include "model/document/document.h"
#include "model/sokoban/attempt.h"

namespace farlook::sokoban {

/// The verdict, the position and, if it is solved, a row for each boulder's turn.
doc::Document attempt_document(const Attempt& attempt);

/// What to do after so many steps, and the position then. An attempt that is not solved has just its verdict.
doc::Document step_document(const Attempt& attempt, std::size_t steps);

} // namespace farlook::sokoban
