#include "model/mechanics/potions/vapor.h"

#include <algorithm>

#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/potions/drink.h"
#include "model/mechanics/potions/polymorph.h"

namespace farlook::setting {
constexpr Setting<bool> vapor_heals_senses{"potions/healing-vapor-cures-blindness"};
constexpr Setting<bool> towel_stops_vapor{"potions/wet-towel-stops-vapor"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// `strength` is 1 for healing, 2 for extra healing and 3 for full healing.
void breathe_healing(Drink& whiff, int strength) {
    heal(whiff.her, whiff.result.health.fate, strength);
    if (whiff.game()[setting::vapor_heals_senses] && strength + whiff.sign() >= 2) {
        whiff.cure(Condition::Blind);
        whiff.cure(Condition::Deaf);
    }
}

void breathe_ability(Drink& whiff) {
    std::array<int, all_attributes.size()>& changes = whiff.result.health.changes;
    const auto is_low = [&](Attribute attribute) {
        return whiff.result.health.change(attribute) < whiff.her.points_lost(attribute);
    };
    if (whiff.potion.cursed() || std::ranges::none_of(all_attributes, is_low)) {
        return;
    }
    const Why why = whiff.why(tr("The attribute at which the search for a lost point starts"));
    const auto first = static_cast<std::size_t>(whiff.potion.blessed() ? 0 : whiff.dice.uniform(0, 5, why));
    for (std::size_t step = 0; step < changes.size(); ++step) {
        const std::size_t index = (first + step) % changes.size();
        if (is_low(all_attributes[index])) {
            ++changes[index];
            if (!whiff.potion.blessed()) {
                return;
            }
        }
    }
}

bool is_safe_from_vapor(const Character& her) {
    return (her.form_has(Trait::Breathless) && her.form_has(Trait::Eyeless)) ||
           (her.game()[setting::towel_stops_vapor] && filters_gas(her));
}

void breathe(Drink& whiff) {
    const Character& her = whiff.her;
    const std::string& name = whiff.potion.kind->bare_name;
    if (const int strength = healing_of_vapor(her, whiff.potion); strength > 0) {
        breathe_healing(whiff, strength);
    } else if (name == "restore ability" || name == "gain ability") {
        breathe_ability(whiff);
    } else if (const int harm = harm_of_vapor(her, whiff.potion); harm > 0) {
        whiff.result.health.fate.hit_points = std::max(whiff.result.health.fate.hit_points - harm, 1);
    } else if (name == "confusion" || name == "booze") {
        whiff.last(PotionEffect::Confused, 1, 5);
    } else if (name == "blindness" && loses_sight(whiff.dice, her)) {
        whiff.last(PotionEffect::Blinded, 1, 5);
    } else if (name == "speed") {
        whiff.last(PotionEffect::VeryFast, 1, 5);
    } else if ((name == "paralysis" || (name == "sleeping" && !her.has(Property::SleepResistance))) &&
               !her.has(Property::FreeAction)) {
        whiff.result.helpless_turns = whiff.dice.uniform(1, 5, whiff.why(tr("Turns that you are helpless")));
    } else if (name == "water" && whiff.sign() != 0) {
        if (whiff.potion.blessed()) {
            leave_beast_form(whiff.dice, her, whiff.result);
        } else {
            take_beast_form(whiff.dice, her, whiff.result);
        }
    }
}

} // namespace

int harm_of_vapor(const Character& her, const Item& potion) {
    return potion.is("potion of sickness") && !her.role_is("healer") && !is_safe_from_vapor(her) ? 5 : 0;
}

int healing_of_vapor(const Character& her, const Item& potion) {
    const int points = potion.is("potion of healing")         ? 1
                       : potion.is("potion of extra healing") ? 2
                       : potion.is("potion of full healing")  ? 3
                                                              : 0;
    return points > 0 && !is_safe_from_vapor(her) ? points : 0;
}

void breathe_vapor(Dice& dice, const Character& her, const Item& potion, Draught& result) {
    if (result.health.fate.over() || is_safe_from_vapor(her)) {
        return;
    }
    Drink whiff{dice, her, potion, "potions/vapor", result};
    dice.note({{}, whiff.source});
    breathe(whiff);
    result = whiff.result;
}

} // namespace farlook
