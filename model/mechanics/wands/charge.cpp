#include "model/mechanics/wands/charge.h"

namespace farlook {

Charge draw_charge(Dice& dice, const Item& wand) {
    if (wand.charges != 0) {
        return wand.charges > 0 ? Charge::Spent : Charge::None;
    }
    if (!dice.one_in(121, {tr("You wrest a last charge from the empty wand"), "wand-charges/wrest"})) {
        return Charge::None;
    }
    dice.say("You wrest one last charge from the worn-out wand.", "wrested");
    return Charge::Wrested;
}

bool backfires(Dice& dice, const Item& wand) {
    return wand.cursed() && dice.one_in(100, {tr("The cursed wand explodes"), "wand-charges/backfire"});
}

} // namespace farlook
