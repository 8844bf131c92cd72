#pragma once

#include "model/chance/dice.h"
#include "model/mechanics/religion/wrath.h"

namespace farlook {

struct AltarContest {
    bool converted = false;
    bool minion = false;
};

/// An offering on another god's altar, by a hero in good standing. It changes her Luck either way.
AltarContest contest_altar(Dice& dice, const Character& her, Standing& standing, int turn);

} // namespace farlook
