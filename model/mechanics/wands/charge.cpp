#include "model/mechanics/wands/charge.h"

namespace farlook::setting {
constexpr Setting<bool> zapping_needs_hands{"zap-wand/needs-hands"};
} // namespace farlook::setting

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

void suffer_backfire(Dice& dice, const Character& her, Fate& fate, const Item& wand) {
    dice.say("The " + wand.kind->name + " suddenly explodes!", "exploded");
    const int damage = dice.total(wand.charges + 1, 6, {tr("Damage from the explosion"), "zap-wand/blast"});
    hurt(dice, her, fate, after_half_physical(her, damage));
}

bool can_zap(const Character& her) {
    return !her.form_has(Trait::NoHands) || !her.game()[setting::zapping_needs_hands];
}

} // namespace farlook
