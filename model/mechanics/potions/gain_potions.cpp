#include <algorithm>
#include <utility>

#include "model/mechanics/potions/drink.h"
#include "model/mechanics/whereabouts.h"

namespace farlook::setting {
constexpr Setting<bool> energy_is_rolled_in_sixes{"potions/gain-energy-refills-threefold"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool can_rise_through_ceiling(Drink& drink) {
    const Character& her = drink.her;
    if (her.branch() == "sokoban" || is_on_the_planes(her) || her.branch() == "fort ludios") {
        return false;
    }
    if (her.branch() == "the quest" || her.branch() == "vlad's tower") {
        drink.dice.assume(tr("You are not on the top level of this branch, from which you cannot rise."));
    } else if (her.branch() == "gehennom") {
        drink.dice.assume(tr("You are not on the top floor of the Wizard's Tower, from which you cannot rise."));
    }
    return her.depth() > 1 || her.carried("Amulet of Yendor") != nullptr;
}

} // namespace

void drink_gain_ability(Drink& drink) {
    if (drink.potion.cursed()) {
        drink.dice.say("Ulch!  That potion tasted foul!");
        return;
    }
    if (drink.potion.blessed()) {
        for (const Attribute attribute : all_attributes) {
            change_attribute(drink.her, drink.result.health, attribute, 1);
        }
        return;
    }
    using Try = std::pair<Health, bool>;
    const auto try_one = [&](Try state) {
        const int index = drink.dice.uniform(0, 5, drink.why(tr("The attribute that is tried")));
        state.second = change_attribute(drink.her, state.first, all_attributes.at(static_cast<std::size_t>(index)), 1);
        return state;
    };
    const auto raised = [](const Try& state) { return state.second; };
    const Why why = drink.why(tr("Up to six tries to find an attribute that can rise"));
    drink.result.health = drink.dice.repeat(Try(drink.result.health, false), 6, why, raised, try_one).first;
}

void drink_gain_level(Drink& drink) {
    if (!drink.potion.cursed()) {
        drink.dice.say("You feel more experienced.");
        drink.gain_levels(1);
    } else if (can_rise_through_ceiling(drink)) {
        drink.dice.say("You rise up, through the ceiling!", "rose");
        drink.result.add(PotionEffect::Rose);
    } else {
        drink.dice.say("You have an uneasy feeling.");
    }
}

void drink_gain_energy(Drink& drink) {
    const Character& her = drink.her;
    drink.dice.say(drink.potion.cursed() ? "You feel lackluster." : "Magical energies course through your body.");
    const Why why = drink.why(tr("The change in maximum energy"));
    const bool threefold = drink.game()[setting::energy_is_rolled_in_sixes];
    const int points = threefold ? drink.dice.total(2 + drink.sign(), 6, why)
                                 : drink.dice.uniform(2, 6, why) + (drink.potion.blessed() ? 5 : 0);
    const int change = drink.potion.cursed() ? -points : points;
    const int maximum = std::max(her.maximum_energy() + change, 0);
    drink.result.maximum_energy = maximum - her.maximum_energy();
    drink.result.energy = std::clamp(her.energy() + (threefold ? 3 : 1) * change, 0, maximum) - her.energy();
}

void drink_enlightenment(Drink& drink) {
    if (drink.potion.cursed()) {
        drink.dice.say("You have an uneasy feeling...");
        return;
    }
    if (drink.potion.blessed()) {
        change_attribute(drink.her, drink.result.health, Attribute::Intelligence, 1);
        change_attribute(drink.her, drink.result.health, Attribute::Wisdom, 1);
    }
    drink.dice.say("You feel self-knowledgeable...", "enlightened");
    drink.result.add(PotionEffect::Enlightened);
}

} // namespace farlook
