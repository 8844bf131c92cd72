#pragma once

#include "model/mechanics/zapping/zap.h"
#include "model/question/given.h"

namespace farlook::rules {

/// What the odds of a zap take for granted. Each sentence is empty where there is nothing to warn of.

/// A pasted hero's chance to get the spell off.
Phrase chance_to_cast(const Given& given, const ItemKind& book);

/// The rule knows no walls, and a ray that comes back from one is a common death. `kind` is the wand or the book.
Phrase peril_of_a_bounce(const Given& given, const ItemKind& kind, Magic magic);

} // namespace farlook::rules
