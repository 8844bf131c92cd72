#pragma once

#include "model/prices/identification.h"
#include "model/text/phrase.h"

namespace farlook::prices {

/// What to check when nothing fits. It tries the usual slips, and names those that would explain the price.
std::vector<Phrase> things_to_check(const PriceQuestion& question);

} // namespace farlook::prices
