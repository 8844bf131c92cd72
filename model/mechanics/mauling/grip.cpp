#include "model/mechanics/mauling/grip.h"

#include <algorithm>

namespace farlook {

bool tries_to_wrap(Dice& dice) {
    return dice.one_in(10, {tr("It wraps itself around you"), "mauling/wrap"});
}

Grip grip_on(Dice& dice, const Item& armor) {
    if ((!armor.greased && !armor.is("oilskin cloak")) ||
        (armor.cursed() && dice.one_in(3, {tr("The curse lets it grip"), "mauling/slip"}))) {
        return Grip::Holds;
    }
    dice.note({tr("It slips off your %1").arg(armor.kind->name), "mauling/slip"});
    const bool wipes = armor.greased && dice.one_in(2, {tr("The grease wears off"), "mauling/slip"});
    return wipes ? Grip::SlipsAndWipesGrease : Grip::Slips;
}

int after_armor_class(Dice& dice, const Character& her, int damage) {
    if (damage <= 1 || her.armor_class() >= 0) {
        return damage;
    }
    const int most = -her.armor_class();
    const Why why{tr("Your armor class takes off"), "mauling/armor"};
    // Every roll that would leave less than 1 leaves 1.
    return dice.chance(most - damage + 2, most, {tr("Your armor class leaves only 1"), why.source})
               ? 1
               : damage - dice.uniform(1, std::min(most, damage - 2), why);
}

} // namespace farlook
