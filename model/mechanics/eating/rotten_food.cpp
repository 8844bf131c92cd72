#include "model/mechanics/eating/rotten_food.h"

namespace farlook {

Rot roll_rotten_food(Dice& dice, const Character& her) {
    if (dice.one_in(4, {tr("It confuses you"), "eat-corpse/confused"})) {
        return Rot::Confuses;
    }
    if (!her.is_blind() && dice.one_in(4, {tr("It blinds you"), "eat-corpse/blinded"})) {
        return Rot::Blinds;
    }
    return dice.one_in(3, {tr("It knocks you out"), "eat-corpse/passed-out"}) ? Rot::PassesOut : Rot::Harmless;
}

} // namespace farlook
