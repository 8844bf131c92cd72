#include "model/mechanics/eating/jewelry.h"

#include "model/mechanics/harm/health.h"

#include <algorithm>
#include <cstdlib>

namespace farlook::setting {
constexpr Setting<bool> eaten_bonus_is_bounded{"eat-jewelry/high-bonuses-grow-slowly"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// Past 9 a bonus takes only part of what the ring has, and past 39 nothing.
int bounded_increase(Dice& dice, int bonus, int increase) {
    const Why why{tr("What a high bonus takes from the ring"), "eat-jewelry/bounded"};
    const int had = std::abs(bonus);
    const int offered = std::abs(increase);
    if (bonus * increase <= 0 || had + offered < 10) {
        return increase;
    }
    int taken = 0;
    if (had + offered < 20) {
        taken = std::max(dice.uniform(1, offered, why), 10 - had);
    } else if (had + offered < 40) {
        taken = dice.chance(offered - 1, offered, why) ? 1 : 0;
        taken = had + taken < 20 ? dice.uniform(1, 20 - had, why) : taken;
    }
    return increase < 0 ? -taken : taken;
}

} // namespace

Property property_of_eaten(const Character& her, const Item& item) {
    using enum Property;
    if (item.is("ring of free action")) {
        return her.has_intrinsic(SleepResistance) ? None : SleepResistance;
    }
    for (const Property spent :
         {Adornment, Protection, Levitation, SustainAbility, LifeSaving, Reflection, Flying, Unchanging}) {
        if (item.kind->confers(spent)) {
            return None;
        }
    }
    for (const auto& spelled : spellings(None)) {
        if (item.kind->confers(spelled.word) && !her.has_intrinsic(spelled.word)) {
            return spelled.word;
        }
    }
    return None;
}

int bonus_of_eaten(Dice& dice, const Character& her, const Item& item, int bonus) {
    for (const auto& [ring, attribute] :
         {std::pair{"ring of adornment", Attribute::Charisma}, std::pair{"ring of gain strength", Attribute::Strength},
          std::pair{"ring of gain constitution", Attribute::Constitution}}) {
        if (item.is(ring)) {
            Health health(her);
            change_attribute(her, health, attribute, item.enchantment);
            return health.change(attribute);
        }
    }
    if (!item.kind->confers(Property::Protection) && !item.kind->bare_name.starts_with("increase ")) {
        return 0;
    }
    const int increase = item.is("amulet of guarding") ? 2 : item.enchantment;
    return her.game()[setting::eaten_bonus_is_bounded] ? bounded_increase(dice, bonus, increase) : increase;
}

} // namespace farlook
