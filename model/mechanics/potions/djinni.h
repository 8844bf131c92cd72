#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"

namespace farlook {

struct DjinniMood {
    std::string_view event; ///< "wish", "tame", "peaceful", "vanished" or "hostile".
    std::string_view message;
};

/// By the curse status of the lamp or the bottle that it came out of.
DjinniMood roll_djinni_mood(Dice& dice, CurseStatus vessel);

} // namespace farlook
