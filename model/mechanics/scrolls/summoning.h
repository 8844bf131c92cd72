#pragma once

#include "model/chance/dice.h"

namespace farlook {

/// How many a cursed scroll of genocide calls, if the species does not die out first.
inline int monsters_sent_in(Dice& dice) {
    return dice.uniform(4, 6, {tr("Monsters that the scroll calls"), "reverse-genocide/count"});
}

} // namespace farlook
