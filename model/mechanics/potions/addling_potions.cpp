#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/potions/drink.h"

namespace farlook::setting {
constexpr Setting<bool> visions_enlighten{"potions/hallucination-may-enlighten"};
constexpr Setting<bool> booze_goes_by_hunger{"potions/booze-goes-by-hunger"};
} // namespace farlook::setting

namespace farlook {
namespace {

void lie_helpless(Drink& drink) {
    const int least = 25 - 12 * drink.sign();
    drink.result.helpless_turns = drink.dice.uniform(least, least + 9, drink.why(tr("Turns that you are helpless")));
}

} // namespace

void drink_confusion(Drink& drink) {
    drink.dice.say("Huh, What?  Where am I?", "confused");
    drink.last(PotionEffect::Confused, 16 - 8 * drink.sign(), 7);
}

void drink_blindness(Drink& drink) {
    if (loses_sight(drink.dice, drink.her)) {
        drink.last(PotionEffect::Blinded, 250 - 125 * drink.sign(), 200);
    }
}

void drink_hallucination(Drink& drink) {
    const bool enlightens = drink.game()[setting::visions_enlighten];
    if (drink.her.has(Property::HallucinationResistance)) {
        drink.dice.note(drink.why(tr("You resist hallucination")));
        if (!enlightens) {
            drink.dice.assume(tr("The hallucination shows only while you are without what resists it."));
        }
        return;
    }
    const Why why = drink.why(tr("The visions enlighten you"));
    if (enlightens && !drink.potion.cursed() &&
        ((drink.potion.blessed() && drink.dice.one_in(3, why)) || drink.dice.one_in(6, why))) {
        drink.result.add(PotionEffect::Enlightened);
    }
    drink.last(PotionEffect::Hallucinating, 600 - 300 * drink.sign(), 200);
}

void drink_paralysis(Drink& drink) {
    if (drink.her.has(Property::FreeAction)) {
        drink.dice.say("You stiffen momentarily.");
    } else {
        lie_helpless(drink);
    }
}

void drink_sleeping(Drink& drink) {
    if (drink.her.has(Property::SleepResistance) || drink.her.has(Property::FreeAction)) {
        drink.dice.say("You yawn.");
    } else {
        drink.dice.say("You suddenly fall asleep!", "helpless");
        lie_helpless(drink);
    }
}

void drink_booze(Drink& drink) {
    if (!drink.potion.blessed()) {
        const int count = drink.game()[setting::booze_goes_by_hunger]
                              ? 2 + static_cast<int>(drink.her.hunger()) - static_cast<int>(Hunger::Satiated)
                              : 3;
        drink.result.add(PotionEffect::Confused);
        drink.result.turns = drink.dice.total(count, 8, drink.why(tr("Turns that it lasts")));
    }
    heal(drink.her, drink.result.health.fate, drink.potion.diluted ? 0 : 1);
    drink.result.nutrition = 10 * (2 + drink.sign());
    if (drink.potion.cursed()) {
        drink.dice.say("You pass out.", "helpless");
        drink.result.helpless_turns = drink.dice.uniform(1, 15, drink.why(tr("Turns that you are helpless")));
    }
}

} // namespace farlook
