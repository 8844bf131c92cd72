#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/potions/drink.h"

namespace farlook::setting {
constexpr Setting<bool> sickness_hurts_the_resistant{"potions/sickness-hurts-the-resistant"};
constexpr Setting<bool> burning_oil_is_worse{"potions/burning-oil-counts-cold-resistance"};
} // namespace farlook::setting

namespace farlook {

void drink_fruit_juice(Drink& drink) {
    drink.result.nutrition = (drink.potion.diluted ? 5 : 10) * (2 + drink.sign());
}

void drink_sickness(Drink& drink) {
    drink.dice.say("Yecch!  This stuff tastes like poison.");
    drink.cure(Condition::Hallucinating);
    if (drink.her.role_is("healer")) {
        drink.dice.note(drink.why(tr("A Healer is immune")));
        return;
    }
    if (drink.potion.blessed()) {
        drink.hurt(1);
        return;
    }
    const bool resists = drink.her.has(Property::PoisonResistance);
    const int index = drink.dice.uniform(0, 5, drink.why(tr("The attribute that suffers")));
    const int points = resists ? 1 : drink.dice.uniform(3, 6, drink.why(tr("Points lost")));
    change_attribute(drink.her, drink.result.health, all_attributes.at(static_cast<std::size_t>(index)), -points);
    if (!resists) {
        drink.hurt(drink.dice.uniform(1, 10, drink.why(tr("Damage"))) + (drink.potion.cursed() ? 5 : 0));
    } else if (drink.game()[setting::sickness_hurts_the_resistant]) {
        drink.hurt(drink.dice.uniform(1, 2, drink.why(tr("Damage"))));
    }
}

void drink_acid(Drink& drink) {
    if (drink.her.has(Property::AcidResistance)) {
        drink.dice.say("This tastes sour.");
    } else {
        const int sides = drink.potion.blessed() ? 4 : 8;
        drink.injure(drink.dice.total(drink.potion.cursed() ? 2 : 1, sides, drink.why(tr("Damage"))));
    }
    drink.cure(Condition::Stoning);
}

void drink_oil(Drink& drink) {
    const Character& her = drink.her;
    if (!drink.potion.lit) {
        drink.dice.say(drink.potion.cursed() ? "This tastes like castor oil." : "That was smooth!");
        return;
    }
    const bool worse = drink.game()[setting::burning_oil_is_worse];
    if (worse) {
        drink.cure(Condition::Sliming);
    }
    if (her.form() != nullptr && is_fiery(*her.form())) {
        drink.dice.say("Ahh, a refreshing drink.");
        return;
    }
    const bool vulnerable = !her.has(Property::FireResistance) || (worse && her.has(Property::ColdResistance));
    drink.hurt(drink.dice.total((vulnerable ? 3 : 1) + (worse ? 1 : 0), 4, drink.why(tr("Damage"))));
}

} // namespace farlook
