#include "model/mechanics/water/lava.h"

#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/water/plunge.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> boots_burn_first{"enter-lava/boots-burn-first"};
constexpr Setting<bool> water_boils_away{"enter-lava/water-boils-away"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool lava_burns_boots(Dice& dice, const Character& her) {
    const Item* boots = her.worn(Slot::Boots);
    if (boots == nullptr || !boots->kind->is_organic() || boots->erodeproof) {
        return false;
    }
    const bool first = her.game()[setting::boots_burn_first];
    dice.note({first ? tr("Boots that are not fireproof burn before they can hold you up")
                     : tr("Boots that are not fireproof burn after the step"),
               "enter-lava/boots"});
    dice.say("Your " + boots->kind->name + (first ? " burst" : " bursts") + " into flame!", "boots-burned");
    return true;
}

bool walks_on_lava(Dice& dice, const Character& her, bool boots_burn) {
    if (!her.has(Property::WaterWalking) || !boots_burn || her.has_intrinsic(Property::WaterWalking)) {
        return her.has(Property::WaterWalking);
    }
    if (her.game()[setting::boots_burn_first]) {
        return false;
    }
    dice.assume(tr("With the boots gone, nothing holds you up on the next square of lava."));
    return true;
}

void burn_to_death(Dice& dice, const Character& her, Fate& fate) {
    const bool boils = her.form_is("water elemental") && her.game()[setting::water_boils_away];
    dice.say(boils ? "You boil away..." : "You burn to a crisp...",
             her.has(Property::LifeSaving) ? "life-saved" : "died");
    die(dice, her, fate);
    if (fate.end == Fate::End::LifeSaved) {
        dice.assume(tr("If your life is saved, nearly all that you have of paper, cloth, leather or wood is gone."));
    }
}

} // namespace

bool is_at_home_in_lava(const Species& species) {
    return species.name == "fire elemental" || species.name == "salamander";
}

Scorched step_into_lava(Dice& dice, const Character& her, const ItemDestruction& destroy) {
    Scorched result{Fate(her)};
    if (her.is_airborne()) {
        dice.note({tr("Levitation or flight keeps you above the lava"), "enter-lava/above"});
        return result;
    }
    require_on_foot(her);
    if (her.form() != nullptr && is_at_home_in_lava(*her.form())) {
        dice.note({tr("This form is at home in lava"), "enter-lava/at-home"});
        return result;
    }
    result.boots_burned = lava_burns_boots(dice, her);
    const bool walks = walks_on_lava(dice, her, result.boots_burned);
    const bool resists = her.has(Property::FireResistance);
    const std::string lava = Site{"lava"}.name(her.game());
    if (!walks && !resists) {
        dice.say("You fall into the " + lava + "!");
        burn_to_death(dice, her, result.fate);
        return result;
    }
    const bool heat_matters = !resists || (destroy.depends_on_damage() && !destroy.at_risk(DamageKind::Fire).empty());
    const int heat = heat_matters ? dice.total(6, 6, {tr("The heat of the lava"), "enter-lava/damage"}) : 0;
    if (resists) {
        dice.note({tr("Fire resistance keeps you alive, and only water walking keeps you up"), "enter-lava/sink"});
        result.sinking = !walks;
        if (result.sinking) {
            dice.say("You sink into the " + lava + ", but it only burns slightly!", "sinking");
            if (her.form() != nullptr) {
                hurt(dice, her, result.fate, 1);
            } else {
                result.fate.hit_points = std::max(result.fate.hit_points - 1, 1);
            }
        }
    } else {
        dice.say("The lava here burns you!");
        if (her.form() != nullptr ? overwhelms_own_body(her, result.fate, heat) : heat >= her.hit_points()) {
            burn_to_death(dice, her, result.fate);
        }
        hurt(dice, her, result.fate, heat);
    }
    result.pack_burned =
        destroy(dice, result.fate, Exposure::outright(DamageKind::Fire, heat), her.maximum_hit_points()).any();
    if (!walks) {
        harm_own_body(her, result.fate, [&](const Character& own, Fate& fate) {
            if (!own.has(Property::FireResistance)) {
                dice.note({tr("Your own body cannot bear the lava"), "enter-lava/own-form"});
                burn_to_death(dice, own, fate);
            }
        });
    }
    return result;
}

} // namespace farlook
