#include "model/mechanics/potions/draught.h"

#include <algorithm>
#include <numeric>

#include "model/mechanics/potions/djinni.h"
#include "model/mechanics/potions/drink.h"
#include "model/text/errors.h"

namespace farlook::setting {
constexpr Setting<bool> weakness_withholds_strength{"potions/weakness-withholds-a-point-of-strength"};
} // namespace farlook::setting

namespace farlook {
namespace {

struct PotionRule {
    std::string_view name;
    std::string_view source;
    void (*effect)(Drink&);
};

constexpr PotionRule potion_rules[] = {
    {"acid", "potions/acid", drink_acid},
    {"blindness", "potions/blindness", drink_blindness},
    {"booze", "potions/booze", drink_booze},
    {"confusion", "potions/confusion", drink_confusion},
    {"enlightenment", "potions/enlightenment", drink_enlightenment},
    {"extra healing", "potions/extra-healing", drink_extra_healing},
    {"fruit juice", "potions/fruit-juice", drink_fruit_juice},
    {"full healing", "potions/full-healing", drink_full_healing},
    {"gain ability", "potions/gain-ability", drink_gain_ability},
    {"gain energy", "potions/gain-energy", drink_gain_energy},
    {"gain level", "potions/gain-level", drink_gain_level},
    {"hallucination", "potions/hallucination", drink_hallucination},
    {"healing", "potions/healing", drink_healing},
    {"invisibility", "potions/invisibility", drink_invisibility},
    {"levitation", "potions/levitation", drink_levitation},
    {"monster detection", "potions/monster-detection", drink_monster_detection},
    {"object detection", "potions/object-detection", drink_object_detection},
    {"oil", "potions/oil", drink_oil},
    {"paralysis", "potions/paralysis", drink_paralysis},
    {"polymorph", "potions/polymorph", drink_polymorph},
    {"restore ability", "potions/restore-ability", drink_restore_ability},
    {"see invisible", "potions/see-invisible", drink_see_invisible},
    {"sickness", "potions/sickness", drink_sickness},
    {"sleeping", "potions/sleeping", drink_sleeping},
    {"speed", "potions/speed", drink_speed},
    {"water", "potions/water", drink_water},
};

void release_ghost(Drink& drink) {
    drink.result.add(PotionEffect::Ghost);
    if (!drink.her.is_blind()) {
        drink.dice.say("As you open the bottle, an enormous ghost emerges!", "ghost");
        drink.result.helpless_turns = 3;
    }
}

void release_djinni(Drink& drink) {
    drink.result.add(PotionEffect::Djinni);
    drink.dice.say("In a cloud of smoke, a djinni emerges!", "djinni");
    if (roll_djinni_mood(drink.dice, drink.potion.curse_status).event == "wish") {
        drink.result.add(PotionEffect::Wish);
    }
}

} // namespace

void Draught::cure(const Character& her, Condition trouble) {
    cures |= (suffers_from(her, trouble) ? 1UL : 0UL) << static_cast<unsigned>(trouble);
}

bool Draught::transformed() const {
    return has(PotionEffect::Polymorphed) || has(PotionEffect::Remade) || has(PotionEffect::ChoosesForm);
}

int Draught::attribute_change() const {
    return std::accumulate(health.changes.begin(), health.changes.end(), 0);
}

bool suffers_from(const Character& her, Condition trouble) {
    return her.is(trouble) || (trouble == Condition::Ill && her.is(Condition::FoodPoisoned));
}

int restorable_points(const Character& her, Attribute attribute) {
    const int lost = her.points_lost(attribute);
    const bool withheld = lost > 0 && attribute == Attribute::Strength &&
                          her.game()[setting::weakness_withholds_strength] && her.hunger() >= Hunger::Weak;
    return lost - (withheld ? 1 : 0);
}

Draught quaff(Dice& dice, const Character& her, const Item& potion, const Bottle& bottle) {
    const auto* rule = std::ranges::find(potion_rules, potion.kind->bare_name, &PotionRule::name);
    if (rule == std::end(potion_rules)) {
        throw Unsupported(tr("Farlook does not know what the %1 does").arg(potion.kind->name));
    }
    Drink drink{dice, her, potion, rule->source};
    const bool milky = bottle.look == Bottle::Look::Milky;
    if (bottle.look != Bottle::Look::Other &&
        dice.one_in(13 + 2L * bottle.released,
                    {milky ? tr("The milky potion holds a ghost") : tr("The smoky potion holds a djinni"),
                     "potions/occupant"})) {
        (milky ? release_ghost : release_djinni)(drink);
    } else {
        dice.note({{}, rule->source});
        rule->effect(drink);
    }
    return drink.result;
}

} // namespace farlook
