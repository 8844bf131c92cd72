#pragma once

#include "model/question/answer.h"

namespace farlook {

/// What was asked and any chance of death; then, or else, the likeliest and the worst. For a seeded play, what
/// happened.
Phrase verdict(const Answer& answer);

/// The same for one of several cases. Nothing is called certain there, since the case itself is not.
Phrase verdict_within_case(const Answer& answer);

/// Whether some event that ends the game is possible.
bool may_be_fatal(const Answer& answer);
/// Whether harm may reach the body under her form, whose hit points she has not told.
bool risks_own_body(const Answer& answer);

/// How the rule was checked for that game.
Phrase support_phrase(Support support);
/// "observed", "read" or "unsupported".
std::string support_name(Support support);

} // namespace farlook
