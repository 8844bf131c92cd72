#include "model/mechanics/harm/poison.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> deadly_poison_is_damage{"poison/deadly-dose-is-damage"};
constexpr Setting<bool> poison_saps_more{"poison/saps-three-to-five"};
constexpr Setting<bool> poison_is_physical{"poison/halved-as-physical"};
constexpr Setting<bool> towel_filters_gas{"poison/wet-towel-filters-gas"};
} // namespace farlook::setting

namespace farlook {
namespace {

enum class PoisonEffect { Deadly, Saps, Hurts };

PoisonEffect roll_poison_effect(Dice& dice, const Poison& dose) {
    if (dose.rarity == 0) {
        return PoisonEffect::Saps;
    }
    const long faces = dose.rarity + (dose.carrier == Poison::Carrier::Missile ? 20 : 0);
    const long deadly = dose.attribute == Attribute::Charisma ? 0 : 1;
    const long grave = std::min(faces, 6L);
    return dice.pick<PoisonEffect>({{deadly, PoisonEffect::Deadly, tr("a deadly dose")},
                                    {grave - deadly, PoisonEffect::Saps, tr("it saps an attribute")},
                                    {faces - grave, PoisonEffect::Hurts, tr("it takes hit points")}},
                                   {tr("What the poison does"), "poison/effect"});
}

void take_deadly_dose(Dice& dice, const Character& her, Health& health, Attribute attribute) {
    int loss = 6 + dice.total(4, 6, {tr("A deadly dose takes 6 hit points and this many more"), "poison/effect"});
    if (her.form() != nullptr) {
        // The game tests her own hit points, and takes from the form's loss as much as the form has fewer.
        if (overwhelms_own_body(her, health.fate, loss)) {
            dice.say("The poison was deadly...", "died");
            die(dice, her, health.fate);
            return;
        }
        const int own = her.own_hit_points().value_or(CharacterSheet().hit_points);
        loss = std::max(loss - std::max(own - health.fate.hit_points, 0), 1);
    }
    hurt(dice, her, health.fate, loss);
    if (health.fate.over()) {
        return;
    }
    if (her.form() == nullptr) {
        set_maximum_hit_points(her, health, std::max({maximum_hit_points(her, health) - loss / 2, her.level(), 3}));
    }
    if (attribute != Attribute::Constitution) {
        change_attribute(her, health, Attribute::Constitution, -1);
    }
    change_attribute(her, health, attribute, -3);
}

int roll_points_sapped(Dice& dice, const Game& game, const Poison& dose) {
    if (dose.carrier == Poison::Carrier::Missile || dose.rarity == 0) {
        return 1;
    }
    const Why why{tr("Points of the attribute lost"), "poison/effect"};
    return game[setting::poison_saps_more] ? dice.uniform(3, 5, why) : dice.total(2, 2, why);
}

int roll_poison_damage(Dice& dice, const Character& her, const Poison& dose) {
    const Why why{tr("Damage from the poison"), "poison/effect"};
    const int damage = dose.carrier == Poison::Carrier::Missile ? dice.uniform(1, 6, why) : dice.uniform(6, 15, why);
    const bool halved = (her.game()[setting::poison_is_physical] && her.has(Property::HalfPhysicalDamage)) ||
                        (dose.carrier == Poison::Carrier::Gas && filters_gas(her));
    return halved ? (damage + 1) / 2 : damage;
}

bool can_breathe_poison(const Character& her) {
    const auto is_poison_breath = [](const Attack& attack) {
        return attack.kind == AttackKind::Breath &&
               (attack.damage == DamageKind::Poison || attack.damage == DamageKind::RandomBreath);
    };
    const Species* form = her.form();
    return her.is_breathless() || her.has(Property::PoisonResistance) || her.form_is("hezrou") ||
           her.form_is("vrock") ||
           (form != nullptr && (is_nonliving(*form) || std::ranges::any_of(form->attacks, is_poison_breath)));
}

} // namespace

void breathe_cloud(Dice& dice, const Character& her, Fate& fate, int strength) {
    if (!can_breathe_poison(her)) {
        const int damage = after_half_physical(
            her, dice.uniform(6, 5 + strength, {tr("Damage from a turn in the cloud"), "traps/cloud"}));
        hurt(dice, her, fate, filters_gas(her) ? (damage + 1) / 2 : damage);
    }
}

bool filters_gas(const Character& her) {
    const Possession* cover = her.worn(Slot::Eyes);
    return her.game()[setting::towel_filters_gas] && cover != nullptr && cover->is("towel") && cover->enchantment > 0;
}

bool poison(Dice& dice, const Character& her, Health& health, const Poison& dose) {
    if (health.fate.over()) {
        harm_own_body(her, health.fate, [&](const Character& own, Fate& fate) {
            Health body(fate);
            poison(dice, own, body, dose);
            fate = body.fate;
        });
        return false;
    }
    if (her.has(Property::PoisonResistance)) {
        dice.note({tr("You resist the poison"), "poison/rule"});
        return false;
    }
    health = dice.merge({tr("After the poison"), "poison/rule"}, [&] {
        Health after = health;
        switch (roll_poison_effect(dice, dose)) {
        case PoisonEffect::Deadly:
            if (her.game()[setting::deadly_poison_is_damage]) {
                take_deadly_dose(dice, her, after, dose.attribute);
            } else {
                dice.say("The poison was deadly...", "died");
                die(dice, her, after.fate);
            }
            break;
        case PoisonEffect::Saps:
            change_attribute(her, after, dose.attribute, -roll_points_sapped(dice, her.game(), dose));
            break;
        case PoisonEffect::Hurts:
            hurt(dice, her, after.fate, roll_poison_damage(dice, her, dose));
            break;
        }
        return after;
    });
    return true;
}

} // namespace farlook
