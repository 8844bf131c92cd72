#pragma once

#include "model/hero/water/wet_pack.h"

namespace farlook {

struct Precaution {
    Phrase advice;
    Phrase lacking; ///< What it takes that the hero is not known to have at hand.
    Range saved;    ///< Stacks kept from harm in one dunking, on average.
};

/// What would keep the pack dry, the most helpful first. Each is reckoned alone, so their savings overlap.
std::vector<Precaution> precautions(const Hero& hero, const WetPack& pack);

} // namespace farlook
