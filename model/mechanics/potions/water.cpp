#include "model/mechanics/potions/drink.h"
#include "model/mechanics/potions/polymorph.h"
#include "model/mechanics/striking/monster_kinds.h"

namespace farlook {
namespace {

void burn_like_acid(Drink& drink) {
    drink.dice.say("This burns like acid!");
    drink.injure(drink.dice.total(2, 6, drink.why(tr("Damage"))));
}

void drink_holy_water(Drink& drink, bool unholy_drinker) {
    if (!unholy_drinker) {
        drink.dice.say("You feel full of awe.");
        drink.cure(Condition::Ill);
    }
    drink.cure(Condition::Lycanthropy);
    leave_beast_form(drink.dice, drink.her, drink.result);
    if (unholy_drinker) {
        burn_like_acid(drink);
    }
}

void drink_unholy_water(Drink& drink, bool unholy_drinker) {
    if (unholy_drinker) {
        drink.dice.say("You feel quite proud of yourself.");
        heal(drink.her, drink.result.health.fate, drink.dice.total(2, 6, drink.why(tr("The dice of healing"))));
        if (drink.result.health.fate.hit_points > drink.her.hit_points()) {
            drink.result.add(PotionEffect::Healed);
        }
    } else if (drink.her.alignment() == Alignment::Lawful) {
        burn_like_acid(drink);
    } else {
        drink.dice.say("You feel full of dread.");
    }
    take_beast_form(drink.dice, drink.her, drink.result);
}

} // namespace

void drink_water(Drink& drink) {
    if (drink.sign() == 0) {
        drink.dice.say("This tastes like water.");
        drink.result.nutrition = drink.dice.uniform(1, 10, drink.why(tr("Nutrition")));
        return;
    }
    const Character& her = drink.her;
    const bool unholy =
        (her.form() != nullptr && hates_blessings(*her.form())) || her.alignment() == Alignment::Chaotic;
    (drink.potion.blessed() ? drink_holy_water : drink_unholy_water)(drink, unholy);
}

} // namespace farlook
