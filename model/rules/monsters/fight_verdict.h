#pragma once

#include "model/question/answer.h"
#include "model/question/given.h"

namespace farlook::rules {

/// Empty unless the monster heals or her pack may burst.
Phrase fight_headline(const Answer& answer, const Given& given);
/// What makes the real fight better or worse than this one.
std::vector<Phrase> beyond_the_fight(const Answer& answer, const Given& given);

} // namespace farlook::rules
