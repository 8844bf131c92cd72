#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/mechanics/religion/wrath.h"

namespace farlook {

/// What her own god gives for an offering, apart from Luck.
enum class Favor : unsigned char { None, Mollified, Absolved, Hopeful, Reconciled, Gift };

struct ArtifactCount {
    int gifts = 0;
    int created = 0; ///< By any means, the gifts included.
};

/// An offering of a positive value on her own altar. It makes amends first; only a hero who owes none is rewarded.
Favor please_own_god(Dice& dice, const Character& her, Standing& standing, int value, const ArtifactCount& artifacts);

} // namespace farlook
