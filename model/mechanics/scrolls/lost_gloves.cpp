#include "model/mechanics/scrolls/lost_gloves.h"

#include "model/mechanics/harm/defences.h"

namespace farlook {

void lose_gloves(Dice& dice, const Character& her, Fate& fate) {
    if (is_petrifying_corpse(her.weapon()) || is_petrifying_corpse(her.second_weapon())) {
        petrify(dice, her, fate);
    }
}

} // namespace farlook
