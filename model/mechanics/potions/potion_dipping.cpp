#include "model/mechanics/potions/potion_dipping.h"

#include "model/mechanics/wands/item_polymorph.h"
#include "model/mechanics/water/water_damage.h"

namespace farlook::setting {
constexpr Setting<bool> acid_in_water_hurts{"alchemy/acid-in-water-hurts-and-remains"};
} // namespace farlook::setting

namespace farlook {
namespace {

Mixture neutralize(Dice& dice, const Character& her, const Item& dipped, const Item& potion) {
    Mixture mixture(her, potion);
    if (const ItemKind* kind = recipe_for(dice, her.game(), *dipped.kind, *potion.kind)) {
        const bool water = kind->bare_name == "water";
        mixture.product.kind = kind;
        mixture.product.diluted = potion.diluted && !water;
        mixture.product.curse_status = dipped.cursed() && !water ? CurseStatus::Cursed : CurseStatus::Uncursed;
    }
    return mixture;
}

Mixture dip_in_water(Dice& dice, const Character& her, const Item& dipped, const Item& potion) {
    Mixture mixture(her, dipped);
    dice.note({{}, "mix-potions/water"});
    if (potion.curse_status != CurseStatus::Uncursed) {
        const bool opposed = dipped.curse_status != CurseStatus::Uncursed && dipped.cursed() != potion.cursed();
        mixture.product.curse_status = opposed ? CurseStatus::Uncursed : potion.curse_status;
    } else if (!dipped.is("potion of acid")) {
        mixture.product = wet(dice, her.game(), dipped, {.forced = true}).item;
    } else if (her.game()[setting::acid_in_water_hurts]) {
        mixture.exploded = true;
        const int damage = dice.uniform(1, 10, {tr("Damage"), "mix-potions/water"});
        hurt(dice, her, mixture.drinker.health.fate, damage);
    } else {
        mixture.exploded = true;
        mixture.lost = dipped.quantity;
    }
    return mixture;
}

} // namespace

Mixture dip_into_potion(Dice& dice, const Character& her, const Item& dipped, const Item& potion) {
    if (dipped.kind->item_class != ItemClass::Potion) {
        return neutralize(dice, her, dipped, potion);
    }
    if (potion.is("potion of water")) {
        return dip_in_water(dice, her, dipped, potion);
    }
    if (dipped.kind == potion.kind) {
        dice.note({tr("Potions of one kind do not mix"), "mix-potions/rule"});
        return {her, dipped};
    }
    if (dipped.is("potion of polymorph") || potion.is("potion of polymorph")) {
        const bool resists = dice.chance(5, 100, {tr("The potion resists polymorph"), "mix-potions/resists"});
        Mixture mixture(her, resists ? dipped : polymorphed_item(dice, her.game(), dipped));
        mixture.lost = dipped.quantity - mixture.product.quantity;
        return mixture;
    }
    return mix(dice, her, dipped, *potion.kind);
}

} // namespace farlook
