#pragma once

#include "model/chance/dice.h"
#include "model/mechanics/religion/wrath.h"

namespace farlook {

struct AltarContest {
    bool hero_converted = false;
    bool converted = false;
    bool minion = false;
};

/// An offering that another god does not reject: it converts her if her record is negative, and else perhaps the altar.
/// It changes her Luck either way.
AltarContest contest_altar(Dice& dice, const Character& her, Standing& standing, int turn);

} // namespace farlook
