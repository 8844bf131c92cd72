#include "model/mechanics/harm/reverting.h"

#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/harm/defences.h"

#include <algorithm>

namespace farlook {
namespace {

bool is_stoned_by_reverting(const Character& her) {
    return is_petrifying_corpse(her.weapon()) && her.worn(Slot::Gloves) == nullptr &&
           !her.has_from_gear(Property::StoningResistance) && !her.has_intrinsic(Property::StoningResistance);
}

} // namespace

Phrase risk_to_own_body() {
    return tr("the harm reaches your own body, and may kill you");
}

bool can_revert(const Character& her) {
    return her.form() != nullptr && !her.has(Property::Unchanging);
}

void revert(Dice& dice, const Character& her, Fate& fate) {
    if (fate.over()) {
        return;
    }
    if (is_stoned_by_reverting(her)) {
        dice.note({tr("You turn to stone"), "fate/bare-corpse"});
        die(dice, her, fate);
        return;
    }
    fate.hit_points = 0;
    fate.end = Fate::End::Reverted;
    fate.lost_form = true;
    if (artifact_that_blasts_anew(her) != nullptr) {
        hurt(dice, her, fate, roll_retouch(dice, in_own_form(her), false));
    }
}

Character in_own_form(const Character& her) {
    const int hit_points = her.own_hit_points().value_or(CharacterSheet().hit_points);
    return her.with([&](CharacterSheet& sheet) {
        sheet.form = nullptr;
        sheet.hit_points = hit_points;
        sheet.maximum_hit_points = std::max(hit_points, sheet.own_maximum_hit_points.value_or(0));
    });
}

void hurt_own_body(Dice& dice, const Character& her, Fate& fate, int damage) {
    const std::optional<int> hit_points = her.own_hit_points();
    if (!hit_points) {
        fate.own_damage = Fate::untold;
    } else if (fate.own_damage + damage < *hit_points) {
        fate.own_damage = static_cast<short>(fate.own_damage + damage);
    } else {
        die(dice, her, fate);
    }
}

bool overwhelms_own_body(const Character& her, Fate& fate, int damage) {
    const std::optional<int> hit_points = her.own_hit_points();
    if (!hit_points) {
        fate.own_damage = Fate::untold;
    }
    return hit_points && fate.own_damage + damage >= *hit_points;
}

Fate own_fate(const Character& own, const Fate& fate) {
    Fate of_own(own);
    of_own.hit_points -= std::max<int>(fate.own_damage, 0);
    return of_own;
}

void settle_own_fate(const Character& her, Fate& fate, const Fate& of_own) {
    const std::optional<int> told = her.own_hit_points();
    const int damage = std::max(told.value_or(CharacterSheet().hit_points) - of_own.hit_points, 0);
    if (of_own.over()) {
        fate.end = of_own.end;
        fate.own_damage = 0;
    } else if (told) {
        fate.own_damage = static_cast<short>(damage);
    } else if (damage > 0) {
        fate.own_damage = Fate::untold;
    }
}

void harm_own_body(const Character& her, Fate& fate, const std::function<void(const Character&, Fate&)>& harm) {
    if (fate.is_reverted()) {
        const Character own = in_own_form(her);
        Fate of_own = own_fate(own, fate);
        harm(own, of_own);
        settle_own_fate(her, fate, of_own);
    }
}

} // namespace farlook
