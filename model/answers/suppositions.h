#pragma once

#include "model/question/answer.h"

namespace farlook {

/// What the answer's hero leaves unsaid, where another value would change the answer. Other values are tried while the
/// budget lasts; after that, all that the rule looked at is listed.
std::vector<Supposition> find_suppositions(const Answer& answer, Budget& budget);

/// The line that stands beside the verdict; empty if nothing was supposed.
Phrase supposition_line(const std::vector<Supposition>& suppositions);

} // namespace farlook
