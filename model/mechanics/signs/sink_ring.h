#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/mechanics/signs/sign.h"

namespace farlook {

struct SinkSquare {
    bool holds_an_item = false;
    bool has_room_to_move = true; ///< The level has bare floor to which it could be teleported.
};

/// What gives a ring or a meat ring away when she drops it down a sink. Whether she gets it back is not followed.
Signs drop_down_sink(Dice& dice, const Character& her, const Item& ring, const SinkSquare& sink);

} // namespace farlook
