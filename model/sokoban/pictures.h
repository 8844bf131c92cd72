#pragma once

#include "model/document/document.h"
#include "model/sokoban/attempt.h"

namespace farlook::sokoban {

/// Each boulder's letter after so many steps. They start in reading order, and keep their letters as they move.
std::map<Square, char> letters_after(const Attempt& attempt, std::size_t steps);

/// The position after so many steps. With `marks_next`, the boulder to push and the square it goes to stand out.
doc::Map picture_after(const Attempt& attempt, std::size_t steps, bool marks_next);

/// "left", "up" and so on, for a push.
Phrase direction_of(const Step& step);

} // namespace farlook::sokoban
